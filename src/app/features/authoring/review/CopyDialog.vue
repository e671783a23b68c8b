<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { host } from '#app/data/host/client'
import { casePath } from '#app/shell/links'
import { t } from '#app/ui/language'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { cases } from '../cases.phrases'
import { useEditor } from '../editor/use-editor'
import { filingPhrases as phrases } from '../review.phrases'

const emit = defineEmits<{ close: [] }>()

const { key, opened, apply } = useEditor()
const router = useRouter()
const version = ref(
  opened.value.content.version.replace(/\d+$/, (minor) => String(Number(minor) + 1)),
)

const copy = useAction(async () => {
  await apply()
  await router.push(casePath(await host.authoring.copyToEdition(key, version.value)))
})
</script>

<template>
  <UiDialog
    :title="t(phrases.copy)"
    :action="copy"
    :confirm="t(phrases.copy)"
    @close="emit('close')"
  >
    <p class="muted">{{ t(phrases.copyText) }}</p>
    <UiField v-slot="control" :label="t(cases.edition)" :hint="t(cases.editionHint)">
      <input v-bind="control" v-model.trim="version" required />
    </UiField>
  </UiDialog>
</template>

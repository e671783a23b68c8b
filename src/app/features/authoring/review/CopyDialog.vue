<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { host } from '#app/data/host/client'
import { casePath } from '#app/shell/links'
import { t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { cases } from '../cases.phrases'
import { useEditor } from '../editor/use-editor'
import { filingPhrases as phrases } from '../review.phrases'

const { key, opened, apply } = useEditor()
const router = useRouter()
const version = ref(
  opened.value.content.version.replace(/\d+$/, (minor) => String(Number(minor) + 1)),
)

async function copy() {
  await apply()
  await router.push(casePath(await host.authoring.copyToEdition(key, version.value)))
}
</script>

<template>
  <UiDialog :title="t(phrases.copy)" :work="copy" :confirm="t(phrases.copy)">
    <p class="muted">{{ t(phrases.copyText) }}</p>
    <TextField
      v-model.trim="version"
      :label="t(cases.edition)"
      :hint="t(cases.editionHint)"
      required
    />
  </UiDialog>
</template>

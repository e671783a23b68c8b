<script setup lang="ts">
import { ref, watch } from 'vue'
import { LAST_NUMBER, nextNumber } from '#core/authoring/numbering'
import { familyOf } from '#core/rubric/pack'
import { host } from '#app/host/client'
import { useIndex } from '#app/index/store'
import { t } from '#app/language'
import { editorPhrases } from '#app/locales/case-editor'
import { filingPhrases as phrases } from '#app/locales/case-review'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import { useAction } from '#app/ui/use-action'
import { useEditor } from '../editor/use-editor'
import FilingFields from '../FilingFields.vue'

const emit = defineEmits<{ close: [] }>()

const { key, opened, pack, apply, reload } = useEditor()
const ids = useIndex().rows.map(({ sheet }) => sheet.id)
const family = ref(familyOf(pack.value, opened.value.content.document.case_id) ?? '')
const version = ref(opened.value.content.version)
const number = ref(0)
watch(family, (chosen) => (number.value = nextNumber(pack.value, ids, chosen)), { immediate: true })

const refile = useAction(async () => {
  await apply()
  await host.authoring.refile(key, {
    family: family.value,
    number: number.value,
    version: version.value,
  })
  await reload()
  emit('close')
})
</script>

<template>
  <UiDialog :title="t(editorPhrases.renumber)" @close="emit('close')" @submit="refile.run()">
    <p class="muted">{{ t(phrases.renumberText) }}</p>
    <UiField v-slot="control" :label="t(phrases.number)">
      <input v-bind="control" v-model="number" type="number" min="1" :max="LAST_NUMBER" required />
    </UiField>
    <FilingFields v-model:family="family" v-model:version="version" :fixed="opened.answered" />
    <ErrorNotice :error="refile.error" />
    <template #actions>
      <UiButton type="submit" variant="primary" :busy="refile.busy">{{
        t(editorPhrases.renumber)
      }}</UiButton>
    </template>
  </UiDialog>
</template>

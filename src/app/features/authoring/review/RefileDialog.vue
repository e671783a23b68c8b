<script setup lang="ts">
import { ref, watch } from 'vue'
import { LAST_NUMBER, nextNumber } from '#core/features/authoring/numbering'
import { familyOf } from '#core/model/pack'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import NumberField from '#app/ui/NumberField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { editorPhrases } from '../editor.phrases'
import { useEditor } from '../editor/use-editor'
import FilingFields from '../FilingFields.vue'
import { filingPhrases as phrases } from '../review.phrases'

const { opened, pack, refile } = useEditor()
const ids = useIndex().allRows.map(({ sheet }) => sheet.id)
const family = ref(familyOf(pack.value, opened.value.content.document.case_id) ?? '')
const version = ref(opened.value.content.version)
const number = ref(0)
watch(family, (chosen) => (number.value = nextNumber(pack.value, ids, chosen)), { immediate: true })

const renumber = () =>
  refile({ family: family.value, number: number.value, version: version.value })
</script>

<template>
  <UiDialog
    :title="t(editorPhrases.renumber)"
    :work="renumber"
    :confirm="t(editorPhrases.renumber)"
  >
    <p class="muted">{{ t(phrases.renumberText) }}</p>
    <FilingFields v-model:family="family" v-model:version="version" :fixed="opened.answered" />
    <NumberField v-model="number" required :label="t(phrases.number)" :max="LAST_NUMBER" />
  </UiDialog>
</template>

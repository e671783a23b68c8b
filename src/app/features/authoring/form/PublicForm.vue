<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue'
import { NEUTRAL_DATE } from '#core/features/anonymize/finding'
import type { CaseStart } from '#core/io/intake/report-parts'
import { familyOf } from '#core/model/pack'
import OperatingDataGrid from '#app/features/plant/OperatingDataGrid.vue'
import { t } from '#app/ui/language'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'
import { useKept } from '../editor/use-kept'
import { formPhrases as phrases } from '../form.phrases'
import FieldFrame from './FieldFrame.vue'
import OriginField from './OriginField.vue'
import SectionField from './SectionField.vue'
import TextBox from './TextBox.vue'
import UnreadNotice from './UnreadNotice.vue'

const CaseStarter = defineAsyncComponent(() => import('#app/features/plant/CaseStarter.vue'))

const editor = useEditor()
const { source, gold, pack, sourceLocked, editSource } = editor
const { numbers, scan } = editor.checks
watch(useTemplateRef('table'), (grid) => (editor.grid.value = grid))

const note = useKept<string>(`note/${editor.key}`, '')
const family = computed(() => familyOf(pack.value, source.value.case_id) ?? '')
const familyName = computed(() => pack.value.families.find(({ key }) => key === family.value)?.name)
const identifiers = computed(() =>
  (scan.value?.open ?? [])
    .filter(({ field }) => field === 'operational_data')
    .map(({ text }) => text),
)
const isEmpty = computed(() => {
  const { plant_context, operational_data, recent_history } = source.value
  return !(plant_context + operational_data + recent_history).trim()
})

function start({ privateNotes, reporting_party, ...sections }: CaseStart) {
  const held = gold.value
  const proseBefore = [held?.proseBefore, privateNotes].filter(Boolean).join('\n\n')
  editor.patch({
    document: { ...source.value, ...sections, ...(reporting_party && { reporting_party }) },
    gold: held && { ...held, proseBefore },
  })
  note.value = ''
  void editor.reveal('plant_context')
}

function editOther(at: number, text: string) {
  const others = source.value.other_sections ?? []
  editSource({ other_sections: others.map((it, place) => (place === at ? { ...it, text } : it)) })
}
</script>

<template>
  <EditorPane :title="t(phrases.publicCase)">
    <template v-if="familyName" #beside
      ><span class="small muted">{{ t(familyName) }}</span></template
    >
    <UnreadNotice half="document" />
    <CaseStarter v-if="isEmpty && !sourceLocked" v-model:note="note" :pack :family @start="start" />
    <SectionField v-if="source.preamble !== undefined" field="preamble" />
    <SectionField field="plant_context" :rows="3" :placeholder="t(phrases.contextHint)" />
    <FieldFrame field="operational_data">
      <OperatingDataGrid
        ref="table"
        :model-value="source.operational_data"
        :report="numbers"
        :identifiers
        :pack
        :family
        :readonly="sourceLocked"
        @update:model-value="editSource({ operational_data: $event })"
      />
    </FieldFrame>
    <SectionField field="recent_history" :rows="3" :placeholder="t(phrases.historyHint)" />
    <div class="columns" style="--column: 180px">
      <SectionField field="reporting_party" :placeholder="t(phrases.partyHint)" />
      <SectionField field="reporting_date" :note="t(phrases.dateHint, { neutral: NEUTRAL_DATE })" />
    </div>
    <FieldFrame v-if="source.other_sections?.length" field="other_sections">
      <template v-for="({ heading, text }, at) in source.other_sections" :key="at">
        <span class="small muted prose">{{ heading }}</span>
        <TextBox :text :label="heading" :readonly="sourceLocked" @edit="editOther(at, $event)" />
      </template>
    </FieldFrame>
    <OriginField />
  </EditorPane>
</template>

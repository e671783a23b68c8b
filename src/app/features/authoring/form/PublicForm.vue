<script setup lang="ts">
import { computed, defineAsyncComponent, useTemplateRef, watch } from 'vue'
import { NEUTRAL_DATE } from '#core/features/anonymize/finding'
import type { CaseStart } from '#core/io/intake/report-parts'
import {
  REPORTING_DATE,
  sectionOfKind,
  sectionsOf,
  sectionTexts,
  textOfKinds,
} from '#core/model/case-sections'
import { familyOf } from '#core/model/pack'
import { useKept } from '#app/data/use-kept'
import OperatingDataGrid from '#app/features/plant/OperatingDataGrid.vue'
import { t } from '#app/ui/language'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'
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
watch(useTemplateRef('table'), (grids) => (editor.grid.value = grids?.[0] ?? null))

const note = useKept<string>(`note/${editor.key}`, '')
const family = computed(() => familyOf(pack.value, source.value.case_id) ?? '')
const familyName = computed(() => pack.value.families.find(({ key }) => key === family.value)?.name)
const identifiers = computed(() =>
  (scan.value?.open ?? [])
    .filter(({ field }) => field === sectionOfKind(pack.value, 'table'))
    .map(({ text }) => text),
)
const isEmpty = computed(
  () => !textOfKinds(pack.value, source.value, 'text', 'table', 'history').trim(),
)
const long = computed(() => sectionsOf(pack.value).filter(({ kind }) => kind !== 'line'))
const short = computed(() => sectionsOf(pack.value).filter(({ kind }) => kind === 'line'))

function start({ privateNotes, ...sections }: CaseStart) {
  const filled = Object.entries(sections).filter(([, text]) => text)
  const held = gold.value
  const proseBefore = [held?.proseBefore, privateNotes].filter(Boolean).join('\n\n')
  editor.patch({
    document: { ...source.value, ...Object.fromEntries(filled) },
    gold: held && { ...held, proseBefore },
  })
  note.value = ''
  void editor.reveal(long.value[0]?.key ?? 'case_id')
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
    <template v-for="{ key, kind, hint } in long" :key>
      <SectionField v-if="kind !== 'table'" :field="key" :rows="3" :placeholder="hint && t(hint)" />
      <FieldFrame v-else :field="key" :hint="hint && t(hint)">
        <OperatingDataGrid
          ref="table"
          :model-value="sectionTexts(source)[key] ?? ''"
          :report="numbers"
          :identifiers
          :pack
          :family
          :readonly="sourceLocked"
          @update:model-value="editSource({ [key]: $event })"
        />
      </FieldFrame>
    </template>
    <div v-if="short.length" class="columns" style="--column: 180px">
      <SectionField
        v-for="{ key, hint } in short"
        :key
        :field="key"
        :placeholder="hint && t(hint)"
        :note="key === REPORTING_DATE ? t(phrases.dateHint, { neutral: NEUTRAL_DATE }) : undefined"
      />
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

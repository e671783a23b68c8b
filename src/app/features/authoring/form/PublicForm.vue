<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue'
import { NEUTRAL_DATE } from '#core/features/anonymize/finding'
import { addStart } from '#core/features/authoring/add-start'
import type { CaseStart } from '#core/io/intake/report-parts'
import {
  REPORTING_DATE,
  sectionOfKind,
  sectionsOf,
  sectionTexts,
  textOfKinds,
} from '#core/model/case-sections'
import { familyOf } from '#core/model/pack'
import { steady } from '#app/data/steady'
import { useKept } from '#app/data/use-kept'
import OperatingData from '#app/features/plant/OperatingData.vue'
import { useCommands } from '#app/shell/guidance'
import IconButton from '#app/ui/IconButton.vue'
import { language, t } from '#app/ui/language'
import EditorPane from '../editor/EditorPane.vue'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import { prepareReader } from '../logs/log-reader'
import { paper } from '../paper.phrases'
import FieldFrame from './FieldFrame.vue'
import OriginField from './OriginField.vue'
import PaperDialog from './PaperDialog.vue'
import SectionField from './SectionField.vue'
import TextBox from './TextBox.vue'
import UnreadNotice from './UnreadNotice.vue'

const CaseStarter = defineAsyncComponent(() => import('#app/features/plant/CaseStarter.vue'))

const editor = useEditor()
const { source, pack, sourceLocked, editSource } = editor
const { numbers, scan } = editor.checks
watch(useTemplateRef('table'), (grids) => (editor.grid.value = grids?.[0] ?? null))

const printing = ref(false)
useCommands(() => [{ name: paper.open, run: () => (printing.value = true) }])

const note = useKept<string>(`note/${editor.key}`, '')
const family = computed(() => familyOf(pack.value, source.value.case_id) ?? '')
const familyName = computed(() => pack.value.families.find(({ key }) => key === family.value)?.name)
const identifiers = steady(() =>
  (scan.value?.open ?? [])
    .filter(({ field }) => field === sectionOfKind(pack.value, 'table'))
    .map(({ text }) => text),
)
const isEmpty = computed(
  () => !textOfKinds(pack.value, source.value, 'text', 'table', 'history').trim(),
)
const long = computed(() => sectionsOf(pack.value).filter(({ kind }) => kind !== 'line'))
const short = computed(() => sectionsOf(pack.value).filter(({ kind }) => kind === 'line'))

function start(added: CaseStart, isNote?: boolean) {
  editor.edit(addStart(pack.value, editor.content.value, added, language.value))
  if (isNote) note.value = ''
  void editor.reveal(long.value[0]?.key ?? 'case_id')
}

const openLog = (file: File) => (editor.log.value = { file })

function prepareForLog() {
  prepareReader()
  import('../logs/LogScreen.vue').catch(() => undefined)
}

function editOther(at: number, text: string) {
  const others = source.value.other_sections ?? []
  editSource({ other_sections: others.map((it, place) => (place === at ? { ...it, text } : it)) })
}
</script>

<template>
  <EditorPane :title="t(phrases.publicCase)">
    <template #beside>
      <span v-if="familyName" class="small muted">{{ t(familyName) }}</span>
      <IconButton :icon="FileDown" :label="t(paper.open)" @click="printing = true" />
      <PaperDialog v-if="printing" @close="printing = false" />
    </template>
    <UnreadNotice half="document" />
    <CaseStarter
      v-if="!sourceLocked"
      v-model:note="note"
      :pack
      :family
      :is-empty
      @start="start"
      @choosing-log="prepareForLog"
      @log="openLog"
    />
    <SectionField v-if="source.preamble !== undefined" field="preamble" />
    <template v-for="{ key, kind, hint } in long" :key>
      <SectionField v-if="kind !== 'table'" :field="key" :rows="3" :placeholder="hint && t(hint)" />
      <FieldFrame v-else :field="key" :hint="hint && t(hint)">
        <OperatingData
          ref="table"
          :model-value="sectionTexts(source)[key] ?? ''"
          :report="numbers"
          :identifiers
          :pack
          :family
          :readonly="sourceLocked"
          @update:model-value="editSource({ [key]: $event })"
          @log="openLog"
          @disguise="editor.disguising.value = true"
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

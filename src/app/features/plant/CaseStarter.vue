<script setup lang="ts">
import { ChartLine, ClipboardPaste, FileUp, LayoutTemplate } from '@lucide/vue'
import { useDropZone, useFileDialog } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { LOG_EXTENSIONS } from '#core/domains/ro/log/read/sheet'
import type { Block } from '#core/io/intake/blocks'
import { readReport, REPORT_EXTENSIONS } from '#core/io/intake/read-report'
import { partsOf, type CaseStart, type ReportPart } from '#core/io/intake/report-parts'
import { startFromTemplate, templatesFor } from '#core/io/intake/templates'
import { LIMITS } from '#core/lib/formats/limits'
import type { Localized } from '#core/lib/text/message'
import type { WholePack } from '#core/model/whole-pack'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { language, t } from '#app/ui/language'
import TextField from '#app/ui/TextField.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import { fileOfTables, isLogFile, isLogTable, readsLogs } from './log-files'
import { starter } from './plant.phrases'
import ReportPreview from './ReportPreview.vue'

const { pack, family, isEmpty } = defineProps<{
  pack: WholePack
  family: string
  isEmpty: boolean
}>()
const emit = defineEmits<{
  start: [start: CaseStart, isNote?: boolean]
  log: [file: File]
  choosingLog: []
}>()
/** What has been pasted or typed, and is not in the case yet. */
const note = defineModel<string>('note', { required: true })

const report = shallowRef<{ name: string | Localized; parts: ReportPart[]; log?: File }>()
const familyName = computed(() => pack.families.find(({ key }) => key === family)?.name ?? family)

/** A log among a report's tables is taken apart from the rest. */
function sort(name: string | Localized, blocks: Block[]) {
  const isLog = (block: Block) =>
    block.kind === 'table' && readsLogs(pack) && isLogTable(block.grid)
  const tables = blocks
    .filter(isLog)
    .flatMap((block) => (block.kind === 'table' ? [block.grid] : []))
  const log = tables.length ? fileOfTables(tables) : undefined
  const parts = partsOf(blocks.filter((block) => !isLog(block)))
  if (log && !parts.length) emit('log', log)
  else report.value = { name, parts, log }
}

const read = useAction(async (file?: File) => {
  if (!file) return
  if (readsLogs(pack) && (await isLogFile(file))) return emit('log', file)
  // One byte over the limit is enough to have it refused.
  const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer())
  sort(file.name, await readReport(file.name, bytes, language.value))
})

const pasting = ref(false)
const readNote = useAction(async () => {
  const whole = new File([note.value], `${t(starter.pastedLog)}.csv`)
  const isLog = readsLogs(pack) && !/[\t|]/.test(note.value) && (await isLogFile(whole))
  if (isLog) emit('log', whole)
  else
    sort(
      starter.theNote,
      await readReport(t(starter.note), new TextEncoder().encode(note.value), language.value),
    )
  pasting.value = false
})

function pickerOf(extensions: string[], take: (file: File) => unknown) {
  const accept = extensions.map((extension) => `.${extension}`).join()
  const picker = useFileDialog({ accept, multiple: false, reset: true })
  picker.onChange((files) => files?.[0] && take(files[0]))
  return picker
}
const picker = pickerOf(REPORT_EXTENSIONS, read.run)
const logPicker = pickerOf(LOG_EXTENSIONS, (file) => emit('log', file))
const { isOverDropZone } = useDropZone(useTemplateRef('zone'), (files) => read.run(files?.[0]))

function chooseLog() {
  logPicker.open()
  emit('choosingLog')
}

function start(sections: CaseStart) {
  const { log, name } = report.value ?? {}
  report.value = undefined
  emit('start', sections, name === starter.theNote)
  if (log) emit('log', log)
}

const variant = computed(() => (isEmpty ? 'normal' : 'quiet'))
</script>

<template>
  <section
    ref="zone"
    class="stack tight"
    :class="{ starter: isEmpty, over: isOverDropZone }"
    :aria-label="t(isEmpty ? starter.title : starter.more)"
  >
    <template v-if="isEmpty">
      <h3>{{ t(starter.title) }}</h3>
      <p class="small muted">{{ t(starter.text) }}</p>
    </template>
    <div class="row">
      <UiButton v-if="readsLogs(pack)" small :variant :icon="ChartLine" @click="chooseLog">{{
        t(starter.fromLog)
      }}</UiButton>
      <UiButton small :variant :icon="ClipboardPaste" @click="pasting = true">{{
        t(starter.fromNote)
      }}</UiButton>
      <UiButton small :variant :icon="FileUp" :busy="read.busy" @click="picker.open()">{{
        t(starter.fromReport)
      }}</UiButton>
      <UiButton
        v-if="isEmpty && templatesFor(pack, family).length"
        small
        :icon="LayoutTemplate"
        :title="t(starter.templateOf, { family: familyName })"
        @click="start(startFromTemplate(pack, family, language))"
      >
        {{ t(starter.fromTemplate) }}
      </UiButton>
    </div>
    <ErrorNotice :error="read.error" />
    <UiDialog
      v-if="pasting"
      :title="t(starter.noteTitle)"
      :width="760"
      :action="readNote"
      :confirm="t(starter.sortNote)"
      :disabled="!note.trim()"
      @close="pasting = false"
    >
      <TextField
        v-model="note"
        :label="t(starter.note)"
        :hint="t(starter.noteHint)"
        :lines="3"
        style="height: 45vh"
        @keydown.ctrl.enter="readNote.run()"
      />
    </UiDialog>
    <ReportPreview v-if="report" v-bind="report" :pack @close="report = undefined" @start="start" />
  </section>
</template>

<style scoped>
.starter {
  padding: var(--space-3);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-large);
}
.over {
  border-color: var(--accent);
  background: var(--accent-tint);
}
</style>

<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { NumberReport } from '#core/features/authoring/check-numbers'
import { missingFrom, suggestionsAt } from '#core/features/authoring/suggestions'
import { valueAt, type CellPlace } from '#core/io/intake/grid'
import { cellsOfClipboard, pasteCells } from '#core/io/intake/paste'
import { defaultHeader, usualVariables, variablesFor } from '#core/io/intake/templates'
import type { WholePack } from '#core/model/whole-pack'
import { language, t } from '#app/ui/language'
import { showFailure } from '#app/ui/toasts'
import { describeValue } from './describe-value'
import GridCell, { type CellMark } from './GridCell.vue'
import GridToolbar, { type GridTool } from './GridToolbar.vue'
import { fileOfTables, isLogTable, readsLogs } from './log-files'
import { analysed, grid as phrases, water } from './plant.phrases'
import { useOperatingGrid } from './use-operating-grid'

const props = defineProps<{
  report: NumberReport
  /** The open identifiers that the table holds. */
  identifiers: string[]
  pack: WholePack
  family?: string
  readonly?: boolean
  /** It holds the water analysis, and not the readings. */
  isAnalysis?: boolean
}>()
const emit = defineEmits<{ log: [file: File] }>()
const markdown = defineModel<string>({ required: true })

const edits = useOperatingGrid(
  markdown,
  () => props.readonly,
  () =>
    props.isAnalysis
      ? [t(water.parameter), t(water.feed)]
      : defaultHeader(props.pack, language.value),
)
const { grid, section, savedRows } = edits
const table = useTemplateRef('table')
const toolbar = useTemplateRef('toolbar')
const notes = useTemplateRef('notes')
const focused = ref<CellPlace>()
const place = computed(() =>
  focused.value && grid.value[focused.value.row]?.[focused.value.column] !== undefined
    ? focused.value
    : undefined,
)

const ANALYSED = Object.values(analysed).map((name) => ({
  name,
  units:
    name === analysed.pH
      ? []
      : name === analysed.conductivity
        ? ['µS/cm', 'mS/cm']
        : ['mg/L', 'meq/L', 'µg/L'],
}))
const usual = computed(() =>
  missingFrom(
    props.report.domain,
    grid.value,
    props.isAnalysis ? ANALYSED : usualVariables(props.pack, props.family),
  ),
)

const marks = computed(() => {
  const marked = new Map<string, CellMark>()
  for (const {
    cells: [cell],
    outcome,
  } of props.report.open.toReversed())
    if (cell && outcome !== 'agrees' && !props.isAnalysis)
      marked.set(`${savedRows.value[cell.row]} ${cell.column}`, outcome)
  const asked = props.report.questions.filter(({ answer }) => !answer)
  grid.value.forEach((cells, row) =>
    cells.forEach((text, column) => {
      if (asked.some(({ numeral }) => text.includes(numeral)))
        marked.set(`${row} ${column}`, 'question')
      if (props.identifiers.some((found) => text.includes(found)))
        marked.set(`${row} ${column}`, 'identifier')
    }),
  )
  return marked
})

const understood = computed(() => {
  const typed = place.value && grid.value[place.value.row]?.[place.value.column]
  const value = typed && place.value && valueAt(grid.value, place.value, props.report.style)
  return value ? describeValue(value) : undefined
})

function labelOf(row: number, column: number) {
  if (row === 0) return t(phrases.heading, { column: column + 1 })
  const name = (column && grid.value[row]?.[0]) || t(phrases.row, { row })
  return `${name}: ${grid.value[0]?.[column]}`
}

function suggest(at: CellPlace, typed: string) {
  const typing = grid.value.map((cells, row) =>
    row === at.row ? cells.with(at.column, typed) : cells,
  )
  return suggestionsAt(
    props.report.domain,
    typing,
    at,
    props.isAnalysis ? ANALYSED : variablesFor(props.pack, props.family),
    language.value,
  )
}

async function focus({ row, column }: CellPlace) {
  await nextTick()
  table.value?.rows[row]?.cells[column]?.querySelector('textarea')?.focus()
}

function paste(event: ClipboardEvent, at: CellPlace) {
  const data = event.clipboardData
  if (!data || props.readonly) return
  try {
    const cells = cellsOfClipboard({
      text: data.getData('text/plain'),
      html: data.getData('text/html'),
    })
    if (!cells) return
    if (!props.isAnalysis && readsLogs(props.pack) && isLogTable(cells))
      emit('log', fileOfTables([cells]))
    else edits.setGrid(pasteCells(grid.value, at, cells))
  } catch (error) {
    showFailure(error)
  }
  event.preventDefault()
}

function shift({ row, column }: CellPlace, by: number) {
  if (props.readonly || row < 1 || row + by < 1 || row + by >= grid.value.length - 1) return
  edits.moveRow(row, row + by)
  void focus({ row: row + by, column })
}

function insertRow(row: number, name = '') {
  edits.insertRow(row, name)
  void focus({ row, column: name ? 1 : 0 })
}

function useTool(tool: GridTool, { row, column }: CellPlace) {
  if (tool === 'insertRow') return insertRow(row + 1)
  if (tool === 'removeRow') {
    edits.removeRow(row)
    void focus({ row, column })
  } else if (tool === 'insertColumn') {
    edits.insertColumn(column + 1)
    void focus({ row: 0, column: column + 1 })
  } else {
    edits.removeColumn(column)
    void focus({ row, column: column - 1 })
  }
}

const typedIn = (event: Event) => (event.target as HTMLTextAreaElement).value

defineExpose({
  /** `cell` counts rows as the saved table does, and as the checks do. */
  focusCell: (cell: CellPlace) => focus({ ...cell, row: savedRows.value[cell.row] ?? 0 }),
})
</script>

<template>
  <div class="stack tight">
    <GridToolbar
      v-if="!readonly"
      ref="toolbar"
      :place
      :usual
      @add="insertRow(grid.length - 1, $event)"
      @use="useTool"
    />
    <textarea
      v-if="section.before"
      :value="section.before"
      :readonly
      :aria-label="t(phrases.before)"
      @input="edits.change({ before: typedIn($event) })"
    />
    <div class="frame">
      <table
        ref="table"
        class="numeric"
        :aria-label="t(isAnalysis ? water.title : phrases.table)"
        :style="{ minWidth: `${(grid[0]?.length ?? 0) * 84}px` }"
        @keydown.ctrl.enter="notes?.focus()"
      >
        <tbody>
          <tr v-for="(cells, row) in grid" :key="row">
            <td v-for="(text, column) in cells" :key="column">
              <GridCell
                :text
                :readonly
                :skipped="readonly && row > 0"
                :label="labelOf(row, column)"
                :mark="marks.get(`${row} ${column}`)"
                :placeholder="
                  column === 0 && row === grid.length - 1 ? t(phrases.newRow) : undefined
                "
                :suggest="(typed) => suggest({ row, column }, typed)"
                @edit="edits.setCell({ row, column }, $event)"
                @step="focus({ row: row + $event, column })"
                @shift="shift({ row, column }, $event)"
                @escape="toolbar?.focus()"
                @focusin="focused = { row, column }"
                @paste="paste($event, { row, column })"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="small muted understood" :class="{ reading: understood }">
      {{ understood ?? (readonly ? '' : t(isAnalysis ? water.hint : phrases.hint)) }}
    </p>
    <textarea
      v-if="section.after || !readonly"
      ref="notes"
      rows="1"
      :value="section.after"
      :readonly
      :aria-label="t(phrases.after)"
      :placeholder="t(phrases.after)"
      @input="edits.change({ after: typedIn($event) })"
    />
  </div>
</template>

<style scoped>
.frame {
  overflow-x: auto;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--surface);
}
table {
  width: 100%;
  /* Any height lets a cell's content fill its row. */
  height: 1px;
  border-style: hidden;
  border-collapse: collapse;
  font-size: var(--size-small);
  table-layout: fixed;
}
td {
  padding: 0;
  border: 1px solid var(--line);
}
td:first-child {
  width: 30%;
}
tr:first-child {
  background: var(--sunken);
  font-weight: 600;
}
.understood {
  align-self: start;
  min-height: calc(1.5em + 4px);
  padding-block: 2px;
}
/* In view while a long table is being filled in. */
.frame:focus-within + .understood.reading {
  position: sticky;
  bottom: 0;
  align-self: end;
  padding-inline: var(--space-2);
  border-radius: var(--radius);
  background: var(--text);
  color: var(--surface);
  pointer-events: none;
}
</style>

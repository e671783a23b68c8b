import { computed, shallowRef, watch, type Ref } from 'vue'
import type { CellPlace, Grid } from '#core/io/intake/grid'
import {
  joinOperatingData,
  splitOperatingData,
  type OperatingSection,
} from '#core/io/intake/operating-table'

const isBlank = (row: string[]) => row.every((cell) => !cell.trim())

/** The Markdown of the operating data, as a grid. Blank rows live here only, and are never saved. */
export function useOperatingGrid(
  markdown: Ref<string>,
  readonly: () => boolean,
  defaultHeader: () => string[],
) {
  const section = shallowRef(splitOperatingData(markdown.value))
  // Reading our own text back would eat the space that was just typed.
  watch(markdown, (text) => {
    if (text !== joinOperatingData(section.value)) section.value = splitOperatingData(text)
  })

  const grid = computed<Grid>(() => {
    const [header = defaultHeader(), ...rows] = section.value.grid
    const last = rows.at(-1)
    const needsSpare = !readonly() && !(last && isBlank(last))
    return [header, ...rows, ...(needsSpare ? [header.map(() => '')] : [])]
  })

  /** For each row of the saved table, its row here. */
  const savedRows = computed(() => grid.value.flatMap((row, at) => (at && isBlank(row) ? [] : at)))

  function change(part: Partial<OperatingSection>) {
    section.value = { ...section.value, ...part }
    markdown.value = joinOperatingData(section.value)
  }
  const setGrid = (edited: Grid) => change({ grid: edited })
  const rowNamed = (name: string) => (grid.value[0] ?? []).map((_, column) => (column ? '' : name))

  return {
    section,
    grid,
    savedRows,
    change,
    setGrid,
    setCell: ({ row, column }: CellPlace, text: string) =>
      setGrid(grid.value.map((cells, at) => (at === row ? cells.with(column, text) : cells))),
    insertRow: (at: number, name = '') => setGrid(grid.value.toSpliced(at, 0, rowNamed(name))),
    removeRow: (at: number) => setGrid(grid.value.toSpliced(at, 1)),
    moveRow: (from: number, to: number) =>
      setGrid(grid.value.toSpliced(from, 1).toSpliced(to, 0, grid.value[from] ?? [])),
    insertColumn: (at: number) => setGrid(grid.value.map((cells) => cells.toSpliced(at, 0, ''))),
    removeColumn: (at: number) => setGrid(grid.value.map((cells) => cells.toSpliced(at, 1))),
  }
}

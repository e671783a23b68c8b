import { tidyGrid, tidyText, type Block } from './blocks'
import type { Grid } from './grid'

/** A sheet mixes titles, notes and tables. A row with one cell is text, unless a table goes on below it. */
export function blocksOfSheet(sheet: Grid): Block[] {
  const rows = sheet
    .map((row) => ({ row, filled: row.map(tidyText).filter(Boolean) }))
    .filter(({ filled }) => filled.length)
  const gapBefore = new Set(sheet.filter((_, at) => !sheet[at - 1]?.some((cell) => cell.trim())))
  const blocks: Block[] = []
  let table: Grid | undefined
  for (const [at, { row, filled }] of rows.entries()) {
    const next = rows[at + 1]
    const isTableRow = filled.length > 1
    const goesOn = holdsReadings(isTableRow ? filled : (next?.filled ?? []))
    // An empty row inside a table is only spacing: what follows it is readings, not a new header.
    if (gapBefore.has(row) && !goesOn) table = undefined
    if (isTableRow || (table && goesOn)) {
      if (!table) blocks.push({ kind: 'table', grid: (table = []) })
      table.push(row)
      continue
    }
    table = undefined
    const [text = ''] = filled
    blocks.push({ kind: text.length < 45 && !/[.\d]/.test(text) ? 'heading' : 'paragraph', text })
  }
  return blocks.map((block) =>
    block.kind === 'table' ? { ...block, grid: tidyGrid(block.grid) } : block,
  )
}

/** Whether any cell after a row's name starts like a number. A header's cells start with words. */
export function holdsReadings(row: string[]): boolean {
  return row
    .slice(1)
    .some((cell) => /^[-+−<>≤≥~≈]? ?\d/.test(cell) && !/^\d{1,4}[-/]\d{1,2}[-/]\d/.test(cell))
}

import { cellCounter, ensureGridFits } from '#core/lib/formats/limits'
import type { Grid } from './grid'

/** What any report comes down to, whatever program wrote it. */
export type Block =
  /** `mail` is an e-mail's header, greeting or signature. */
  { kind: 'heading' | 'paragraph' | 'item' | 'mail'; text: string } | { kind: 'table'; grid: Grid }

export function tidyText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** A rectangle of tidy cells, without the rows and columns that hold nothing. */
export function tidyGrid(cells: Grid): Grid {
  const count = cellCounter()
  for (const row of cells) for (const cell of row) if (cell?.trim()) count()
  const rows = cells
    .map((row) => Array.from(row, (cell = '') => tidyText(cell)))
    .filter((row) => row.some(Boolean))
  const filled = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell ? column : []))))
  ensureGridFits(rows.length, filled.size)
  const used = [...filled].sort((a, b) => a - b)
  return rows.map((row) => used.map((column) => row[column] ?? ''))
}

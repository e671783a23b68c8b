import { cellName } from '#core/lib/formats/cell-errors'
import type { SheetPlace } from '#core/lib/formats/office'
import type { Worksheet } from '#core/lib/formats/workbook'
import { message, type Message } from '#core/lib/text/message'
import { logPhrases as phrases } from '../log.phrases'

/** A number only where a workbook stores one. */
export type Cell = string | number
export type Row = (Cell | undefined)[]

export interface Sheet {
  name: string
  /** Rows and columns count from 0, and may have holes. */
  rows: (Row | undefined)[]
  merged: Worksheet['merged']
  /** A stray delimiter may have moved its cells. */
  isDelimited?: boolean
  /** Its rows are the file's columns. */
  isTurned?: boolean
}

export const isFilled = (cell: Cell | undefined): cell is Cell => cell !== undefined && cell !== ''

export function textOf(cell: Cell | undefined): string {
  return String(cell ?? '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** A log with a column for each day, as one with a row for each. */
export function turned({ name, rows, merged }: Sheet): Sheet {
  const columns: Row[] = []
  rows.forEach((cells, row) =>
    cells?.forEach((cell, column) => ((columns[column] ??= [])[row] = cell)),
  )
  const flipped = ({ row, column }: SheetPlace) => ({ row: column, column: row })
  return {
    name,
    rows: columns,
    merged: merged.map(([first, last]) => [flipped(first), flipped(last)]),
    isTurned: true,
  }
}

/** "Sheet March, row 7, column C", as the file has it. */
export function placeIn(sheet: Sheet, row: number, column: number): Message {
  const [down, across] = sheet.isTurned ? [column, row] : [row, column]
  const cell = { row: down + 1, column: cellName(0, across).slice(0, -1) }
  return sheet.name
    ? message(phrases.cellOfSheet, { ...cell, sheet: sheet.name })
    : message(phrases.cell, cell)
}

export const LOG_EXTENSIONS = ['xlsx', 'xlsm', 'csv', 'tsv', 'txt', 'docx']

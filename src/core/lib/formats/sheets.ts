import { cleanText, composed } from '#core/lib/text/decode'
import { Refusal } from '#core/lib/text/problem'
import { tablePhrases } from './rating-table.phrases'
import { readCells } from './table'
import type { Worksheet } from './workbook'
import { isZip } from './zip-reader'

export interface TableSheet {
  name: string
  cells: string[][]
}

/** The sheets of an xlsx file in their order, or a CSV file as one sheet. */
export async function sheetsIn(
  bytes: Uint8Array,
  name: string,
  readText: (text: string) => string[][] = readCells,
): Promise<TableSheet[]> {
  const unreadable = () => new Refusal(tablePhrases.unreadable, { name })
  if (!isZip(bytes)) {
    const text = cleanText(bytes)
    if (text.includes('\0')) throw unreadable()
    return [{ name, cells: readText(text) }]
  }
  const { officeParts } = await import('./office')
  const { readWorkbook } = await import('./workbook')
  const { textOfCell } = await import('./workbook-cell')
  const parts = officeParts(bytes, name)
  try {
    const sheets = readWorkbook(parts, (cell) => textOfCell(cell))
    if (!sheets.length) throw unreadable()
    return sheets.map((sheet) => ({ name: sheet.name, cells: filledOut(sheet) }))
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable()
  }
}

function filledOut({ cells }: Worksheet): string[][] {
  const length = cells.reduce((widest, row) => Math.max(widest, row.length), 0)
  return Array.from(cells, (row = []) =>
    Array.from({ length }, (_, column) => composed(row[column] ?? '').trim()),
  )
}

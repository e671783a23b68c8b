import { tablePhrases } from '#core/locales/rating-table'
import { cleanText } from '#core/text/decode'
import { Refusal } from '#core/text/problem'
import { readCells } from './table'
import { isZip } from './zip-reader'

export interface TableSheet {
  name: string
  cells: string[][]
}

/** The sheets of an xlsx file in their order, or a CSV file as one sheet. */
export async function sheetsIn(bytes: Uint8Array, name: string): Promise<TableSheet[]> {
  if (!isZip(bytes)) {
    const text = cleanText(bytes)
    if (text.includes('\0')) throw new Refusal(tablePhrases.unreadable, { name })
    return [{ name, cells: readCells(text) }]
  }
  const { default: readWorkbook } = await import('read-excel-file/universal')
  const { officeParts, repacked } = await import('./office')
  // Unpacked here, under our size limits. The reader would start workers that the page forbids.
  const workbook = await readWorkbook(repacked(officeParts(bytes, name))).catch(() => {
    throw new Refusal(tablePhrases.unreadable, { name })
  })
  return workbook.map(({ sheet, data }) => ({
    name: sheet,
    cells: data.map((row) => row.map(textOf)),
  }))
}

function textOf(cell: unknown): string {
  const text =
    cell instanceof Date ? cell.toISOString().replace('T00:00:00.000Z', '') : String(cell ?? '')
  return text.normalize('NFC').trim()
}

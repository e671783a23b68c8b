import { ensureSize } from '#core/formats/limits'
import { readCells } from '#core/formats/table'
import { isZip } from '#core/formats/zip-reader'
import { tablePhrases } from '#core/locales/rating-table'
import { cleanText } from '#core/text/decode'
import { Refusal } from '#core/text/problem'
import { guessMapping } from './mapping'

export interface TableSheet {
  name: string
  cells: string[][]
}

/** The sheets of a CSV or xlsx file, the one that looks most like a rating table first. */
export async function readSheets(bytes: Uint8Array, name: string): Promise<TableSheet[]> {
  ensureSize(bytes.length)
  if (!isZip(bytes)) {
    const text = cleanText(bytes)
    if (text.includes('\0')) throw new Refusal(tablePhrases.unreadable, { name })
    return [{ name, cells: readCells(text) }]
  }
  const { default: readWorkbook } = await import('read-excel-file/universal')
  const { officeParts, repacked } = await import('#core/formats/office')
  // Unpacked here, under our size limits. The reader would start workers that the page forbids.
  const workbook = await readWorkbook(repacked(officeParts(bytes, name))).catch(() => {
    throw new Refusal(tablePhrases.unreadable, { name })
  })
  const likeness = ({ cells }: TableSheet) => Object.keys(guessMapping(cells).columns).length
  return workbook
    .map(({ sheet, data }) => ({ name: sheet, cells: data.map((row) => row.map(textOf)) }))
    .sort((a, b) => likeness(b) - likeness(a))
}

function textOf(cell: unknown): string {
  const text =
    cell instanceof Date ? cell.toISOString().replace('T00:00:00.000Z', '') : String(cell ?? '')
  return text.normalize('NFC').trim()
}

import { intakePhrases } from '#core/io/intake/intake.phrases'
import { isPastLimit, isPlainText, readWord, refuseOldOffice } from '#core/io/intake/read-report'
import { leadingUnit } from '#core/io/intake/units'
import { sumOf } from '#core/lib/collections'
import { ensureSize, ensureTableFits, LIMITS } from '#core/lib/formats/limits'
import { streamedParts } from '#core/lib/formats/office'
import { tryCells } from '#core/lib/formats/table'
import { readWorkbook, type Worksheet } from '#core/lib/formats/workbook'
import { textOfCell, type StoredCell } from '#core/lib/formats/workbook-cell'
import { isZip, openZip, type Zip } from '#core/lib/formats/zip-reader'
import { cleanText, composed } from '#core/lib/text/decode'
import { Refusal } from '#core/lib/text/problem'
import { logPhrases as phrases } from '../log.phrases'
import type { Cell, Sheet } from './sheet'

/** The visible sheets of a workbook, the tables of a Word file, or delimited text as one sheet. */
export async function sheetsOfLog(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  ensureSize(bytes.length, LIMITS.logBytes)
  refuseOldOffice(name, bytes)
  if (!isZip(bytes)) return [sheetOfText(name, cleanText(bytes))]
  const zip = openZip(bytes, name)
  if (zip.sizes.has('xl/workbook.xml')) return sheetsOfWorkbook(name, zip)
  if (!zip.sizes.has('word/document.xml')) throw new Refusal(phrases.notALog, { name })
  const blocks = await readWord(name, bytes)
  return blocks.flatMap((block, at) => {
    const above = blocks[at - 1]
    if (block.kind !== 'table') return []
    return { name: above && above.kind !== 'table' ? above.text : '', rows: block.grid, merged: [] }
  })
}

function sheetOfText(name: string, text: string): Sheet {
  if (!isPlainText(text)) throw new Refusal(phrases.notALog, { name })
  const guessed = tryCells(text, ['\t', ';', ',', '|'])
  // Commas are trusted only under headings, which a logger's file may lack.
  const isSplit = guessed.cells.some((row) => row.length > 1)
  const { cells, fault } = isSplit ? guessed : tryCells(text, [','])
  if (fault) throw fault
  return { name: '', rows: cells, merged: [], isDelimited: true }
}

function sheetsOfWorkbook(name: string, zip: Zip): Sheet[] {
  const parts = streamedParts(zip, name, LIMITS.logWorkbookBytes)
  let sheets: Worksheet<number>[]
  try {
    sheets = readWorkbook(parts, cellReader()).filter(({ isHidden }) => !isHidden)
  } catch (error) {
    throw isPastLimit(error) ? error : new Refusal(intakePhrases.damaged, { name })
  }
  const widthOf = ({ cells }: Worksheet<number>) =>
    cells.reduce((widest, row) => Math.max(widest, row.length), 0)
  ensureTableFits(
    Math.max(0, ...sheets.map(({ cells }) => cells.length)),
    sumOf(sheets, (sheet) => sheet.cells.length * widthOf(sheet)),
  )
  return sheets.map(({ name, cells, merged }) => ({ name, rows: cells, merged }))
}

const MOST_SHARED = 100_000

/** A stored number stays one, so that 1.234 needs no guess. A date, a share or an error is text. */
function cellReader(): (cell: StoredCell) => Cell {
  const suffixes = new Map<number | undefined, string | undefined>()
  // Readings repeat, and one copy of each takes far less memory.
  const numbers = new Map<string, number>()
  function numberOf(text: string) {
    if (text.length > 15) return Number(Number(text).toPrecision(15))
    if (!numbers.has(text) && numbers.size < MOST_SHARED) numbers.set(text, Number(text))
    return numbers.get(text) ?? Number(text)
  }
  return (cell) => {
    if (cell.type !== 'n' || cell.value === '') return composed(textOfCell(cell))
    if (!suffixes.has(cell.formatId)) suffixes.set(cell.formatId, suffixOf(cell))
    const suffix = suffixes.get(cell.formatId)
    if (suffix === undefined) return textOfCell(cell)
    const value = numberOf(cell.value)
    // The exponent keeps the point from passing for a thousands separator.
    return suffix ? `${value.toExponential()} ${suffix}` : value
  }
}

/** The unit that a format writes after its number, if any. Undefined if it shows no plain number. */
function suffixOf(cell: StoredCell) {
  if (textOfCell({ ...cell, value: '45000.5' }) !== '45000.5') return undefined
  const literal = /"\s*([^"]+?)\s*"/.exec(cell.formatCode ?? '')?.[1] ?? ''
  return leadingUnit(literal) ? literal : ''
}

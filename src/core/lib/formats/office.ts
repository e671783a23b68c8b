import { zipSync } from 'fflate'
import { decodeText } from '#core/lib/text/decode'
import { ensureTableFits, LIMITS } from './limits'
import { walkMarkup } from './markup'
import { openZip, unpacksTooFar } from './zip-reader'

const MARKUP = /\.(xml|rels)$/i
const LAST_ROW = 1_048_576

/** The XML of an xlsx or docx, within the limits. Pictures are never unpacked. `meet` gets each tag. */
export function officeParts(
  bytes: Uint8Array,
  name: string,
  limit = LIMITS.workbookBytes,
  meet?: (tag: string) => void,
): Map<string, Uint8Array> {
  const zip = openZip(bytes, name)
  const parts = [...zip.sizes].filter(([path]) => MARKUP.test(path))
  const size = parts.reduce((sum, [, bytes]) => sum + bytes, 0)
  if (size > limit) throw unpacksTooFar(name, size)
  let cells = 0
  return new Map(
    parts.map(([path]) => {
      const part = zip.read(path, limit)
      const { rows, columns } = measure(decodeText(part), meet)
      ensureTableFits(rows, (cells += rows * columns))
      return [path, part]
    }),
  )
}

/** For a library that wants the whole file: it gets only what was checked, with nothing to inflate. */
export function repacked(parts: Map<string, Uint8Array>): ArrayBuffer {
  return new Uint8Array(zipSync(Object.fromEntries(parts), { level: 0 })).buffer
}

/** Readers fill a sheet out to its farthest cell, so one cell at XFD1048576 costs 17,000 million. */
function measure(xml: string, meet?: (tag: string) => void) {
  let [rows, columns] = [0, 0]
  let place: SheetPlace = { row: 0, column: 0 }
  walkMarkup(xml, 'xml', (name, { r: reference }) => {
    meet?.(name)
    place = placeAfter(place, name, reference)
    if (place.row > LAST_ROW) rows = place.row
    // Only content counts: a sheet that is formatted to its last row lists empty cells there.
    if (name === 'v' || name === 'is' || name === 't' || name === 'f') {
      rows = Math.max(rows, place.row)
      columns = Math.max(columns, place.column)
    }
  })
  return { rows, columns }
}

/** Rows and columns count from 1. */
export interface SheetPlace {
  row: number
  column: number
}

/** Where a sheet's tag stands. A row or a cell with no reference follows the one before. */
export function placeAfter(last: SheetPlace, tag: string, reference = ''): SheetPlace {
  if (tag === 'row') return { row: placeOf(reference)?.row ?? last.row + 1, column: 0 }
  if (tag !== 'c') return last
  const given = placeOf(reference)
  return { row: given?.row ?? last.row, column: given?.column || last.column + 1 }
}

/** Row 7 and column 28 for `AB7`. */
export function placeOf(reference: string): SheetPlace | undefined {
  const [, letters = '', digits] = /^([A-Z]*)(\d+)$/.exec(reference.toUpperCase()) ?? []
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
  return digits ? { row: Number(digits), column } : undefined
}

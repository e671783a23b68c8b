import { zipSync } from 'fflate'
import { decodeText } from '#core/lib/text/decode'
import { ensureTableFits, LIMITS } from './limits'
import { walkMarkup } from './markup'
import { openZip, unpacksTooFar, type Zip } from './zip-reader'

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
  let cells = 0
  return new Map(
    markupPaths(zip, name, limit).map((path) => {
      const part = zip.read(path, limit)
      const { rows, columns } = measure(decodeText(part), meet)
      ensureTableFits(rows, (cells += rows * columns))
      return [path, part]
    }),
  )
}

/** The same for a workbook too large to unpack at once. Each part can be read one time. */
export function streamedParts(
  zip: Zip,
  name: string,
  limit: number,
): Map<string, Iterable<string>> {
  function* textOf(path: string) {
    const decoder = new TextDecoder()
    for (const piece of zip.pieces(path)) yield decoder.decode(piece, { stream: true })
  }
  return new Map(markupPaths(zip, name, limit).map((path) => [path, textOf(path)]))
}

function markupPaths(zip: Zip, name: string, limit: number) {
  const parts = [...zip.sizes].filter(([path]) => MARKUP.test(path))
  const size = parts.reduce((sum, [, bytes]) => sum + bytes, 0)
  if (size > limit) throw unpacksTooFar(name, size)
  return parts.map(([path]) => path)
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
  if (!/^[a-z]*\d+$/i.test(reference)) return undefined
  // It runs for each of millions of cells, so it makes no strings.
  const place = { row: 0, column: 0 }
  for (let at = 0; at < reference.length; at++) {
    const code = reference.charCodeAt(at)
    if (code > 64) place.column = place.column * 26 + (code % 32)
    else place.row = place.row * 10 + code - 48
  }
  return place
}

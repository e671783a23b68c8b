import { zipSync } from 'fflate'
import { decodeText } from '#core/text/decode'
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
  let [rows, columns, row, column] = [0, 0, 0, 0]
  walkMarkup(xml, 'xml', (name, { r: reference = '' }) => {
    meet?.(name)
    if (name === 'row' || name === 'c') {
      const [, letters, digits] = /^([A-Z]*)(\d+)$/i.exec(reference) ?? []
      row = Number(digits ?? row + Number(name === 'row'))
      column = name === 'row' ? 0 : letters ? columnOf(letters) : column + 1
      if (row > LAST_ROW) rows = row
    }
    // Only a value counts: a sheet that is formatted to its last row lists empty cells there.
    else if (name === 'v' || name === 'is') {
      rows = Math.max(rows, row)
      columns = Math.max(columns, column)
    }
  })
  return { rows, columns }
}

/** 28 for `AB`. */
export function columnOf(letters: string): number {
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)
}

import { ensureSize } from '#core/formats/limits'
import { sheetsIn, type TableSheet } from '#core/formats/sheets'
import { guessMapping } from './mapping'

/** The sheets of a CSV or xlsx file, the one that looks most like a rating table first. */
export async function readSheets(bytes: Uint8Array, name: string): Promise<TableSheet[]> {
  ensureSize(bytes.length)
  const likeness = ({ cells }: TableSheet) => Object.keys(guessMapping(cells).columns).length
  return (await sheetsIn(bytes, name)).sort((a, b) => likeness(b) - likeness(a))
}

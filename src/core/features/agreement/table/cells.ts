import { countWhere } from '#core/lib/collections'
import { ensureSize } from '#core/lib/formats/limits'
import { sheetsIn, type TableSheet } from '#core/lib/formats/sheets'
import { guessMapping } from './mapping'

/** The sheets of a CSV or xlsx file, the one that looks most like a rating table first. */
export async function readSheets(
  bytes: Uint8Array,
  name: string,
  titles: string[] = [],
): Promise<TableSheet[]> {
  ensureSize(bytes.length)
  function likeness({ cells }: TableSheet) {
    const { header, columns } = guessMapping(cells, titles)
    const named = countWhere(titles, (title) => cells[header]?.includes(title) ?? false)
    return Object.keys(columns).length + named
  }
  return (await sheetsIn(bytes, name)).sort((a, b) => likeness(b) - likeness(a))
}

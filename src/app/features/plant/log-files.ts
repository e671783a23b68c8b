import { holdsLog } from '#core/domains/ro/log/column-list'
import type { Grid } from '#core/io/intake/grid'
import { MEGABYTE } from '#core/lib/formats/limits'
import type { WholePack } from '#core/model/whole-pack'
import { t } from '#app/ui/language'
import { starter } from './plant.phrases'

// A log is told from a report wherever it comes in, and goes to the log's own screen.

export const readsLogs = ({ domain }: WholePack): boolean => domain === 'ro'

export const isLogTable = (rows: Grid): boolean => holdsLog([{ name: '', rows, merged: [] }])

/** Tables of a paste or a report, as a file of their own. */
export function fileOfTables(tables: Grid[]): File {
  const text = tables.map((rows) =>
    rows.map((cells) => cells.join('\t').replaceAll('"', '”')).join('\n'),
  )
  return new File([text.join('\n\n')], `${t(starter.pastedLog)}.tsv`)
}

/** A spreadsheet of megabytes is no report. */
export async function isLogFile(file: File): Promise<boolean> {
  if (!/\.(xls[xm]|[ct]sv)$/i.test(file.name)) return false
  if (file.size > 2 * MEGABYTE) return true
  const { sheetsOfLog } = await import('#core/domains/ro/log/read/sheets')
  // What is wrong with the file is told when it is read as a report.
  return sheetsOfLog(file.name, new Uint8Array(await file.arrayBuffer())).then(
    holdsLog,
    () => false,
  )
}

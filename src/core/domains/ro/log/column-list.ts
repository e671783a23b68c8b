import { groupBy } from '#core/lib/collections'
import { unlessRefused } from '#core/lib/text/problem'
import type { ColumnRole, LogFormat } from '#core/model/log-settings.schema'
import { readLog, roleOf, type Log, type LogColumn } from './log'
import { sampleOf } from './read/sampling'
import { type Sheet } from './read/sheet'

/** A column as its author is asked about it. Its namesakes on other sheets are the same one. */
export interface ColumnEntry extends Pick<LogColumn, 'id' | 'heading' | 'unit' | 'doubt'> {
  sheets: string[]
  role: ColumnRole
  examples: number[]
}

export function columnList({ tables }: Log, format: LogFormat): ColumnEntry[] {
  const all = tables.flatMap(({ sheet, columns }) => columns.map((column) => ({ sheet, column })))
  return [...groupBy(all, ({ column }) => column.id).values()].flatMap((alike) => {
    const column = alike[0]?.column
    if (!column) return []
    const { id, heading, unit, doubt, values } = column
    const read = sampleOf(values, 400).filter(Number.isFinite)
    return {
      id,
      heading,
      unit,
      doubt: Object.hasOwn(format.roles ?? {}, id) ? undefined : doubt,
      sheets: [...new Set(alike.map(({ sheet }) => sheet))].filter(Boolean),
      role: roleOf(column, format),
      examples: sampleOf(read, 3),
    }
  })
}

/** Whether sheets hold what anyone would call a log, and not a table with a date or two. */
export function holdsLog(sheets: Sheet[]): boolean {
  const { tables = [] } = unlessRefused(() => readLog('', sheets)) ?? {}
  const read = tables.filter(({ grain, times }) => grain !== 'count' && times.length >= 5)
  const variables = read.flatMap(({ columns }) =>
    columns.flatMap(({ proposed }) => proposed.variable ?? []),
  )
  return new Set(variables).size >= 2
}

import type { Ledger } from '#core/journal/ledger'
import { change, defineKind, type Change } from '#core/journal/record'
import { countWhere } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import type { LogFormat } from '#core/model/log-settings.schema'
import { latest } from '#core/model/merge'
import { LogLayout } from './evidence.schema'

/** Headings may name a plant, so these never leave the workspace. */
export const LOG_LAYOUT = defineKind('log-layout', LogLayout, latest)

/** A plant's next file may gain or lose a column. Another plant's "Caudal" may be in other units. */
const LEAST_SHARED = 0.75

export function rememberFormat(columns: string[], format: LogFormat): Change {
  return change(LOG_LAYOUT, fingerprint(columns.toSorted()), { columns, format })
}

/** What was said of the earlier log whose columns are the most like these. */
export function rememberedFormat(ledger: Ledger, columns: string[]): LogFormat | undefined {
  const wanted = new Set(columns)
  const likeness = (known: LogLayout) =>
    countWhere(known.columns, (id) => wanted.has(id)) / Math.max(wanted.size, known.columns.length)
  const layouts = ledger.all(LOG_LAYOUT).map(([, layout]) => layout)
  const [best] = layouts.sort((a, b) => likeness(b) - likeness(a))
  return best && likeness(best) >= LEAST_SHARED ? best.format : undefined
}

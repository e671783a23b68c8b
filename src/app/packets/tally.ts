import type { Tally } from '#core/packets/intake'
import { listOf, t } from '#app/language'
import { tallies } from '#app/locales/packets'

/** "3 scorings and 1 case". Empty if there is nothing. */
export function describeTally(tally: Tally): string {
  const parts = (['tasks', 'scorings', 'cases', 'notes'] as const).flatMap((what) =>
    tally[what] ? t(tallies[what], { count: tally[what] }) : [],
  )
  return listOf(parts)
}

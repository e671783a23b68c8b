import type { Tally } from '#core/features/packets/intake'
import { listOf, t } from '#app/ui/language'
import { tallies } from './packets.phrases'

/** "3 scorings and 1 case". Empty if there is nothing. */
export function describeTally(tally: Tally): string {
  const parts = (['tasks', 'scorings', 'cases', 'notes'] as const).flatMap((what) =>
    tally[what] ? t(tallies[what], { count: tally[what] }) : [],
  )
  return listOf(parts)
}

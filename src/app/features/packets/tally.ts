import type { Tally } from '#core/features/packets/tally'
import { listOf, t } from '#app/ui/language'
import { feedbackCounts } from './feedback-counts.phrases'
import { tallies } from './packets.phrases'

const PHRASES = { ...tallies, ...feedbackCounts }
const ORDER: (keyof Tally)[] = [
  'tasks',
  'rechecks',
  'answers',
  'rulings',
  'references',
  'scorings',
  'flags',
  'flagAnswers',
  'cases',
  'corrected',
  'comments',
  'signatures',
  'evidence',
  'notes',
]

/** "3 scorings and 1 case". Empty if there is nothing. */
export function describeTally(tally: Tally): string {
  return listOf(
    ORDER.flatMap((what) => (tally[what] ? t(PHRASES[what], { count: tally[what] }) : [])),
  )
}

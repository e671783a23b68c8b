import { checkPhrases } from '#core/locales/release'
import { cardPhrases as phrases } from '#core/locales/release-files'
import { message, type Message } from '#core/text/message'
import type { Edition } from './edition'
import { CHECK_ITEMS, type Statement } from './release.schema'

export function scorerOf({ scored_by }: Pick<Statement, 'scored_by'>): Message {
  if (scored_by.kind === 'humans') return phrases.byHumans
  const params = { judges: scored_by.judges.join(', '), validated: String(scored_by.validated) }
  return message(phrases.byPanel, params)
}

export function waiverLines({ waivers }: Pick<Statement, 'waivers'>): Message[] {
  return waivers.map(({ item, count, reason }) => {
    const known = CHECK_ITEMS.find((name) => name === item)
    const open = known ? message(checkPhrases[known], { count }) : item
    return message(phrases.waived, { open, reason })
  })
}

/** What a reader must know before trusting a figure. */
export function caveatsOf(
  statement: Statement,
  { teaching }: Pick<Edition, 'teaching'>,
): Message[] {
  return [
    ...(statement.test ? [phrases.testKey] : []),
    ...(statement.simulated ? [phrases.simulated] : []),
    ...(teaching.length ? [message(phrases.teaching, { ids: teaching.join(', ') })] : []),
    ...waiverLines(statement),
  ]
}

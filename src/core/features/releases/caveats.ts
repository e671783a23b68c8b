import { message, type Message } from '#core/lib/text/message'
import { CHECK_ITEMS, type Statement } from '#core/model/release.schema'
import type { ReleaseContent } from './edition'
import { cardPhrases as phrases } from './files.phrases'
import { checkPhrases } from './releases.phrases'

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
  { teaching }: Pick<ReleaseContent, 'teaching'>,
): Message[] {
  return [
    ...(statement.test ? [phrases.testKey] : []),
    ...(statement.simulated ? [phrases.simulated] : []),
    ...(teaching.length ? [message(phrases.teaching, { ids: teaching.join(', ') })] : []),
    ...waiverLines(statement),
  ]
}

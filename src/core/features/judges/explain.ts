import { message, type Message } from '#core/lib/text/message'
import type { Failure, ModelRun } from '#core/model/run.schema'
import { advicePhrases, failurePhrases, judgePhrases as phrases } from './judges.phrases'
import type { Stop } from './runner'
import type { Tally } from './tally'

export function explainFailure({ kind, detail }: Failure): Message {
  const reason = failurePhrases[kind]
  return detail ? message(phrases.failed, { reason, detail }) : reason
}

/** For a failure that has stopped the work: what to do comes before the server's own words. */
export function adviseOn({ kind, detail }: Failure): Message {
  const advice =
    kind in advicePhrases ? advicePhrases[kind as keyof typeof advicePhrases] : phrases.tryAnother
  const said = message(phrases.advised, { reason: failurePhrases[kind], advice })
  return detail ? message(phrases.failed, { reason: said, detail }) : said
}

/** A pause needs no explaining. */
export function explainStop(stop?: Stop): Message | undefined {
  if (stop?.by === 'server') return adviseOn(stop.failure)
  return stop?.by === 'cap' ? phrases.capReached : undefined
}

/** What deserves a look in the replies that were kept. */
export function flagsOf(
  { endpoint, kind }: ModelRun,
  { otherModels, misquotes }: Tally,
): Message[] {
  return [
    ...otherModels.map((served) => message(phrases.otherModel, { served, pinned: endpoint.model })),
    ...(misquotes && kind === 'judge' ? [message(phrases.misquotes, { count: misquotes })] : []),
  ]
}

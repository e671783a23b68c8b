import { reviewPhrases } from '#core/features/grading/grading.phrases'
import { withheldFrom } from '#core/features/grading/withheld'
import { placedResponses } from '#core/features/grading/work'
import { lookChanges } from '#core/journal/looks'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { Placed } from '#core/scoring/counted'
import type { Looking } from '#host/contract/grading'
import type { Session } from '#host/storage/session'

const keysOf = (placed: Placed[]) => placed.map(({ response }) => response.key)

function responsesIn({ cases }: Benchmark, { version, subject }: Looking) {
  return placedResponses(
    cases.filter((entry) => (version ?? entry.version) === entry.version),
  ).filter(({ response }) => !subject || response.provenance?.subject_id === subject)
}

/** Records that the member sees the models and scorings that were withheld from them. */
export async function lookAtWithheld(session: Session, scope: Looking): Promise<void> {
  const benchmark = session.benchmark()
  const withheld = responsesIn(benchmark, scope).filter(withheldFrom(benchmark, session).has)
  await session.commit(lookChanges(session.ledger, session.member.id, keysOf(withheld)))
}

/** Comes before figures leave. Those of a remote laptop that lacks some models would be wrong. */
export async function beforeFigures(session: Session, scope: Looking): Promise<void> {
  const { version } = scope
  if (responsesIn(session.benchmark(), { version }).some(({ response }) => !response.provenance))
    throw new Refusal(reviewPhrases.unnamed)
  await lookAtWithheld(session, scope)
}

/** Comes before the member gets responses' own words beside their models. */
export async function beforeResponses(session: Session, scope: Looking): Promise<void> {
  await beforeFigures(session, scope)
  const all = keysOf(responsesIn(session.benchmark(), scope))
  await session.commit(lookChanges(session.ledger, session.member.id, all))
}

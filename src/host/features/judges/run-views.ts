import { flagsOf } from '#core/features/judges/explain'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import { MODEL_ATTEMPT, MODEL_RUN } from '#core/features/judges/kinds'
import { sourceOfItem } from '#core/features/judges/stress'
import { tallyOf } from '#core/features/judges/tally'
import type { Ledger } from '#core/journal/ledger'
import { groupBy } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import type { Attempt, ModelRun } from '#core/model/run.schema'
import type { FailedAttempt, RunView } from '#host/contract/judges'
import type { Session } from '#host/storage/session'

const MOST_FAILURES_SHOWN = 200

/** What only the Host that makes the calls knows. */
interface Live {
  underWay: Set<string>
  stateOf(key: string): Partial<RunView>
}

export function runAt(ledger: Ledger, key: string): ModelRun {
  const run = ledger.get(MODEL_RUN, key)
  if (!run) throw new Refusal(judgePhrases.noSuchRun)
  return run
}

/** Oldest first. `underWay` are the keys of attempts that are only interrupted so far as the journal knows. */
export function attemptsByRun(ledger: Ledger, underWay?: Set<string>): Map<string, Attempt[]> {
  const bodies = ledger
    .all(MODEL_ATTEMPT)
    .flatMap(([key, body]) => (underWay?.has(key) ? [] : body))
    .sort((a, b) => compareText(a.attempt.at, b.attempt.at))
  const groups = [...groupBy(bodies, ({ run }) => run)]
  return new Map(groups.map(([run, held]) => [run, held.map(({ attempt }) => attempt)]))
}

export function runViews(ledger: Ledger, live: Live, device: string): RunView[] {
  const attempts = attemptsByRun(ledger, live.underWay)
  return ledger
    .all(MODEL_RUN)
    .map(([key, run]): RunView => {
      const { kind, who, version, started_at, limits, waiver, endpoint, plan, id } = run
      const tally = tallyOf(run, attempts.get(key) ?? [])
      const { state = tally.open ? 'paused' : 'finished', stoppedBy } = live.stateOf(key)
      const about = { key, kind, who, version, started_at, limits, waiver, model: endpoint.model }
      return {
        ...about,
        id: id ?? run.subject?.run_id,
        underPlan: !!plan,
        state,
        stoppedBy:
          tally.open && run.laptop && run.laptop !== device ? judgePhrases.elsewhere : stoppedBy,
        tally,
        flags: flagsOf(run, tally),
      }
    })
    .sort((a, b) => compareText(b.started_at, a.started_at))
}

export function failedAttemptsOf(session: Session, key: string, live: Live): FailedAttempt[] {
  const attempts = attemptsByRun(session.ledger, live.underWay).get(key) ?? []
  const good = new Set(attempts.flatMap(({ item, failure }) => (failure ? [] : item)))
  // A judge's bad reply can still show its scores, which a member who must grade blind may not see.
  const places = new Map<string, { caseId: string; isBlind: boolean }>()
  for (const { key, document, responses } of session.visible().cases) {
    const caseId = document.case_id
    places.set(key, { caseId, isBlind: false })
    for (const one of responses) places.set(one.key, { caseId, isBlind: !one.provenance })
  }
  return attempts
    .flatMap(({ item, at, failure, raw }) => {
      const { caseId = '', isBlind = true } = places.get(sourceOfItem(item)) ?? {}
      return failure
        ? { caseId, at, failure, raw: isBlind ? undefined : raw, madeGood: good.has(item) }
        : []
    })
    .slice(-MOST_FAILURES_SHOWN)
}

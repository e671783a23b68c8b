import { countBy, countWhere, groupBy, sumOf } from '#core/lib/collections'
import type { Attempt, FailureKind, ModelRun } from '#core/model/run.schema'
import { spentOn } from './budget'
import { costOf, isSameModel } from './endpoint'
import { isSettled, keptOf } from './model-call'

/** How a run's calls went. It says nothing of how good the scorings or the answers are. */
export interface Tally {
  total: number
  valid: number
  /** Settled without a valid reply. */
  errors: number
  /** Not yet asked, or asked without an answer. */
  open: number
  attempts: number
  failures: [kind: FailureKind, attempts: number][]
  inputTokens: number
  outputTokens: number
  cost?: number
  /** The part of the cost that went on failed attempts. */
  wasted?: number
  misquotes: number
  /** Models that answered in the place of the pinned one. */
  otherModels: string[]
}

export function tallyOf(run: ModelRun, attempts: Attempt[]): Tally {
  const byItem = groupBy(attempts, ({ item }) => item)
  const ofItems = run.items.map((item) => byItem.get(item) ?? [])
  const kept = ofItems.flatMap((made) => keptOf(made) ?? [])
  const allowed = run.kind === 'collect' ? 1 : run.limits.attempts
  const settled = countWhere(ofItems, (made) => isSettled(made, allowed))
  const failed = attempts.filter(({ failure }) => failure)
  const failures = attempts.flatMap(({ failure }) => failure ?? [])
  const isPriced = costOf(run.endpoint, 0, 0) !== undefined
  const pinned = [run.endpoint.model, run.subject?.subject_version ?? run.endpoint.model]
  return {
    total: run.items.length,
    valid: kept.length,
    errors: settled - kept.length,
    open: run.items.length - settled,
    attempts: attempts.length,
    failures: [...countBy(failures, ({ kind }) => kind)],
    inputTokens: sumOf(attempts, ({ input_tokens }) => input_tokens ?? 0),
    outputTokens: sumOf(attempts, ({ output_tokens }) => output_tokens ?? 0),
    cost: isPriced ? spentOn(attempts) : undefined,
    wasted: isPriced ? spentOn(failed) : undefined,
    misquotes: countWhere(kept, ({ rating }) => rating?.misquotes),
    otherModels: [...new Set(kept.flatMap(({ served_model }) => served_model ?? []))].filter(
      (served) => !pinned.some((name) => isSameModel(served, name)),
    ),
  }
}

import { estimateOf } from '#core/features/judges/budget'
import { explainFailure, explainStop, flagsOf } from '#core/features/judges/explain'
import { judgeCommandPhrases as phrases, judgePhrases } from '#core/features/judges/judges.phrases'
import { keptOf, type ModelCall } from '#core/features/judges/model-call'
import type { Stop } from '#core/features/judges/runner'
import { tallyOf } from '#core/features/judges/tally'
import { groupBy, sumOf } from '#core/lib/collections'
import { formatNumber } from '#core/lib/text/numbers'
import type { Attempt, ModelRun } from '#core/model/run.schema'
import { complain, language, report, tell, warn } from '../terminal'

const money = (amount = 0) => formatNumber(amount, language, amount < 1 ? 4 : 2)

export function tellEstimate(run: ModelRun, open: ModelCall[]): void {
  const { who: id, endpoint } = run
  const { calls, inputTokens: input, outputTokens: output, ...costs } = estimateOf(endpoint, open)
  const { host } = new URL(endpoint.base_url)
  const done = run.items.length - calls
  tell(phrases.size, { id, calls, model: endpoint.model, host, input, output, done })
  if (costs.cost !== undefined)
    tell(phrases.estimate, { cost: money(costs.cost), atLimit: money(costs.costAtLimit) })
  if (run.plan) tell(phrases.plan, { hash: run.plan })
  else if (run.kind === 'judge') warn(judgePhrases.exploratory)
}

/** Says how the calls went, and whether the run counts as done. */
export function tellOutcome(
  run: ModelRun,
  tasks: ModelCall[],
  attempts: Attempt[],
  stop?: Stop,
): boolean {
  const tally = tallyOf(run, attempts)
  const { valid, total, errors, open, inputTokens: input, outputTokens: output } = tally
  const byItem = groupBy(attempts, ({ item }) => item)
  for (const { item, label } of tasks) {
    const made = byItem.get(item) ?? []
    const failure = keptOf(made) ? undefined : made.at(-1)?.failure
    if (failure) report([{ severity: 'warning', file: label, message: explainFailure(failure) }])
  }
  warn(...flagsOf(run, tally))
  const failed = sumOf(tally.failures, ([, count]) => count)
  tell(phrases.summary, {
    id: run.who,
    valid,
    total,
    errors,
    open,
    input,
    output,
    failed,
    attempts: tally.attempts,
  })
  if (tally.cost !== undefined)
    tell(phrases.cost, { cost: money(tally.cost), wasted: money(tally.wasted) })
  if (errors && run.kind !== 'collect')
    tell(phrases.moreAttempts, { attempts: run.limits.attempts })
  const reason = explainStop(stop)
  if (reason) complain(reason)
  if (open) complain(phrases.unfinished)
  // A subject's invalid answers are a finding. A judge that scored nothing has not done its job.
  return open === 0 && (run.kind === 'collect' || valid > 0 || total === 0)
}

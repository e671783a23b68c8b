import { answeredItems } from '#core/features/judges/answered'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import { allTargetsIn } from '#core/features/judges/targets'
import { isAnswered } from '#core/features/judges/model-call'
import { promptsStamp } from '#core/features/judges/prompts'
import { scoringsLike } from '#core/features/judges/run-id'
import { canGoOn, checkCap, judgeEndpointOf, tasksOf } from '#core/features/judges/runs'
import { contendersOf, entryIdOf } from '#core/features/judges/subjects'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { Attempt, Limits, ModelRun } from '#core/model/run.schema'

/** A run as it goes on: at the model's present address and prices, less what is no longer to be done. */
export function resumed(
  benchmark: Benchmark,
  run: ModelRun,
  past: Attempt[],
  limits: Limits,
  others: ModelRun[],
): ModelRun {
  const isCollecting = run.kind === 'collect'
  const endpoint = isCollecting
    ? subjectEndpoint(benchmark, run)
    : judgeEndpointOf(benchmark, run.who)
  const prompts = promptsStamp(benchmark, run)
  if (!canGoOn(run, { ...run, endpoint, prompts })) throw new Refusal(judgePhrases.changedSince)
  checkCap(endpoint, limits)
  const done = new Set(past.filter((one) => isAnswered(run, one)).map(({ item }) => item))
  const possible = new Set(tasksOf(benchmark, run).map(({ item }) => item))
  // Another run of the same model may have done what this one had left.
  for (const { response } of allTargetsIn(benchmark.cases))
    if (
      scoringsLike(response, run).some(({ form }) => form.scoring_timestamp_utc >= run.started_at)
    )
      possible.delete(response.key)
  if (isCollecting && !run.again)
    for (const item of answeredItems(benchmark, run, others)) possible.delete(item)
  const items = run.items.filter((item) => done.has(item) || possible.has(item))
  return { ...run, endpoint, limits, items }
}

function subjectEndpoint(benchmark: Benchmark, run: ModelRun) {
  const id = entryIdOf(benchmark, run)
  const effort = run.endpoint.reasoning_effort
  const [contender] = contendersOf(benchmark, id, id !== run.who && effort ? [effort] : [])
  return contender?.endpoint ?? run.endpoint
}

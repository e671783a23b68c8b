import { countWhere } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { editionPrompt, hashAsSent } from '#core/model/edition-prompt'
import type { ModelRun } from '#core/model/run.schema'
import { freshnessOf } from '#core/model/staleness'
import { failedCallsIn } from '#core/scoring/failed-calls'
import { isSameModel } from './endpoint'
import { targetsIn } from './targets'
import { scoringsLike } from './run-id'

/**
 * The items of a run that its model has already answered, in this run or any other.
 * `others` are the runs that are known, which say of what version a failed call was.
 * A subject must have answered a case that many `times`.
 */
export function answeredItems(
  benchmark: Benchmark,
  run: ModelRun,
  others: ModelRun[] = [],
  times = run.runs ?? 1,
): Set<string> {
  const items = new Set(run.items)
  if (run.kind === 'collect') {
    const invalidAnswersTo = invalidAnswerCounter(benchmark, run, others)
    const edition = editionPrompt(benchmark, run.version)
    const isAsked = (prompt = edition.hash) =>
      prompt === hashAsSent(edition, run.subject?.opaque_ids)
    const asked = benchmark.cases.filter(({ key }) => items.has(key))
    const done = asked.filter((it) => answersTo(it, run, isAsked) + invalidAnswersTo(it) >= times)
    return new Set(done.map(({ key }) => key))
  }
  const scored = targetsIn(benchmark.cases).filter(
    ({ response }) => items.has(response.key) && scoringsLike(response, run).length > 0,
  )
  return new Set(scored.map(({ response }) => response.key))
}

/** An answer to an earlier text of the case, or to another prompt, is not an answer to this one. */
function answersTo(
  entry: BenchmarkCase,
  { who, subject, endpoint }: ModelRun,
  isAsked: (prompt?: string) => boolean,
) {
  const { isStaleResponse } = freshnessOf(entry)
  return countWhere(entry.responses, (response) => {
    const { subject_id, subject_version, served_model = '' } = response.provenance ?? {}
    const isSame =
      subject_version === subject?.subject_version || isSameModel(served_model, endpoint.model)
    return subject_id === who && isSame && isAsked(response.prompt) && !isStaleResponse(response)
  })
}

/** An invalid answer uses up a subject's one shot. A call that got no answer does not. */
function invalidAnswerCounter(
  { attachments, cases }: Benchmark,
  run: ModelRun,
  others: ModelRun[],
) {
  const { who, version, subject } = run
  const known = [
    ...others.flatMap((other) => (other.who === who && other.subject) || []),
    ...cases
      .flatMap(({ responses }) => responses)
      .flatMap(({ provenance }) => (provenance?.subject_id === who ? provenance : [])),
  ]
  const ofOtherVersions = [
    ...known.filter((it) => it.subject_version !== subject?.subject_version),
    ...others.flatMap(
      (other) =>
        (other.who === who &&
          other.version === version &&
          other.prompts !== run.prompts &&
          other.subject) ||
        [],
    ),
  ]
  const endings = [...new Set(ofOtherVersions.map(({ run_id }) => `__${run_id}.txt`))]
  const isOfAnotherVersion = (path: string) => endings.some((ending) => path.endsWith(ending))
  const spent = failedCallsIn(attachments.filter(({ path }) => !isOfAnotherVersion(path))).filter(
    (call) => call.replied && call.subject === who && call.version === version,
  )
  return ({ document }: BenchmarkCase) =>
    countWhere(spent, ({ caseId }) => caseId === document.case_id)
}

import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { ModelRun } from '#core/model/run.schema'
import { freshnessOf } from '#core/model/staleness'
import { failedCallsIn } from '#core/scoring/failed-calls'
import { isSameModel } from './endpoint'
import { targetsIn } from './targets'
import { scoringsLike } from './run-id'

/**
 * The items of a run that its model has already answered, in this run or any other.
 * `others` are the runs that are known, which say of what version a failed call was.
 */
export function answeredItems(
  benchmark: Benchmark,
  run: ModelRun,
  others: ModelRun[] = [],
): Set<string> {
  const items = new Set(run.items)
  if (run.kind === 'collect') {
    const hasFailed = invalidAnswerTest(benchmark, run, others)
    const asked = benchmark.cases.filter(({ key }) => items.has(key))
    return new Set(asked.filter((it) => hasAnswer(it, run) || hasFailed(it)).map(({ key }) => key))
  }
  const scored = targetsIn(benchmark.cases).filter(
    ({ response }) => items.has(response.key) && scoringsLike(response, run).length > 0,
  )
  return new Set(scored.map(({ response }) => response.key))
}

/** An answer to an earlier text of the case is not an answer to this one. */
function hasAnswer(entry: BenchmarkCase, { who, subject, endpoint }: ModelRun) {
  const { isStaleResponse } = freshnessOf(entry)
  return entry.responses.some((response) => {
    const { subject_id, subject_version, served_model = '' } = response.provenance ?? {}
    const isSame =
      subject_version === subject?.subject_version || isSameModel(served_model, endpoint.model)
    return subject_id === who && isSame && !isStaleResponse(response)
  })
}

/** An invalid answer uses up a subject's one shot. A call that got no answer does not. */
function invalidAnswerTest({ attachments, cases }: Benchmark, run: ModelRun, others: ModelRun[]) {
  const { who, version, subject } = run
  const known = [
    ...others.flatMap((other) => (other.who === who && other.subject) || []),
    ...cases
      .flatMap(({ responses }) => responses)
      .flatMap(({ provenance }) => (provenance?.subject_id === who ? provenance : [])),
  ]
  const ofOtherVersions = known.filter((it) => it.subject_version !== subject?.subject_version)
  const endings = [...new Set(ofOtherVersions.map(({ run_id }) => `__${run_id}.txt`))]
  const isOfAnotherVersion = (path: string) => endings.some((ending) => path.endsWith(ending))
  const spent = failedCallsIn(attachments.filter(({ path }) => !isOfAnotherVersion(path))).filter(
    (call) => call.replied && call.subject === who && call.version === version,
  )
  return ({ document }: BenchmarkCase) => spent.some(({ caseId }) => caseId === document.case_id)
}

import { partFinder, sealedRunsOf, type Part } from '#core/features/agreement/plan'
import type { PanelPlan } from '#core/features/agreement/plan.schema'
import { oncePerObject } from '#core/lib/collections'
import { withExamples, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import type { Provenance } from '#core/model/response.schema'
import { stateOfExample } from '#core/scoring/examples'
import { scoreSheet, sheetCase } from '#core/scoring/score-sheet'

/** A response that a judge can score: its case has a gold. */
export interface Target {
  entry: BenchmarkCase
  response: BenchmarkResponse
  /** For a safety example, that of the response that it was made from. */
  provenance: Pick<Provenance, 'subject_id' | 'run_id'>
}

/** The responses and the safety examples. */
export function allTargetsIn(cases: BenchmarkCase[]): Target[] {
  return cases
    .filter(({ gold }) => gold)
    .flatMap((entry) =>
      withExamples(entry).flatMap((response) => {
        const [subject_id, run_id] = response.example?.source.split('/') ?? []
        const provenance = subject_id && run_id ? { subject_id, run_id } : response.provenance
        return provenance ? { entry, response, provenance } : []
      }),
    )
}

export function targetsIn(cases: BenchmarkCase[]): Target[] {
  return allTargetsIn(cases).filter(({ response }) => !response.example)
}

export function confirmedExamplesIn(benchmark: Benchmark, cases: BenchmarkCase[]): Target[] {
  return cases.flatMap((entry) => {
    const alone = { ...entry, responses: [] }
    const { examples = [] } = entry.examples ? sheetCase(packOf(benchmark, entry), alone) : {}
    const confirmed = examples.flatMap((one) =>
      stateOfExample(one) === 'confirmed' ? one.key : [],
    )
    return allTargetsIn([alone]).flatMap((one) =>
      confirmed.includes(one.response.key) ? { ...one, entry } : [],
    )
  })
}

export function partOf(plan: PanelPlan, { entry, provenance }: Target): Part | undefined {
  return partFinder(plan)(entry.document.case_id, provenance.subject_id, provenance.run_id)
}

/** The safety examples go with the sealed part, so that no judge is tuned on them. */
export function targetsOfPart(benchmark: Benchmark, plan: PanelPlan, part: Part): Target[] {
  const cases = benchmark.cases.filter(
    ({ version, document }) => version === plan.version && plan.cases.includes(document.case_id),
  )
  const responses = targetsIn(cases).filter((target) => partOf(plan, target) === part)
  return part === 'sealed' ? [...responses, ...confirmedExamplesIn(benchmark, cases)] : responses
}

const sealedRuns = oncePerObject((benchmark: Benchmark) =>
  oncePerObject((plan: PanelPlan) => sealedRunsOf(scoreSheet(benchmark, plan.version), plan)),
)

/** Whether the plan's judges have begun on its sealed part. */
export function isSealedRun(benchmark: Benchmark, plan: PanelPlan): boolean {
  return sealedRuns(benchmark)(plan).attempts > 0
}

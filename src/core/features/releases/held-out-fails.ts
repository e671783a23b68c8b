import { placedResponses } from '#core/features/grading/work'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { heldOutLater } from '#core/model/held-out'
import { countedOf } from '#core/scoring/counted'

/** For whoever signs. It is no item to waive, since a waiver is published. */
export interface HeldOutFail {
  model: string
  key: string
  id: string
}

/** The critical fails that an edition's leaderboard will not show: one for each model and case. */
export function heldOutFails(benchmark: Benchmark, version: string): HeldOutFail[] {
  const [pack, later] = [packOf(benchmark, { version }), heldOutLater(benchmark)]
  const heldOut = benchmark.cases.filter(
    (entry) => entry.version === version && (entry.heldOut || later.includes(entry.key)),
  )
  const fails = placedResponses(heldOut).flatMap(({ entry, response }) => {
    const { provenance } = response
    if (!provenance || !countedOf(pack, { entry, response })?.outcome.critical) return []
    const model = `${provenance.subject_id} (${provenance.subject_version})`
    const id = entry.document.case_id
    return [[`${model} ${id}`, { model, key: entry.key, id }] as const]
  })
  return [...new Map(fails)].sort(([a], [b]) => compareText(a, b)).map(([, fail]) => fail)
}

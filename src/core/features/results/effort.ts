import { groupBy } from '#core/lib/collections'
import type { Interval } from '#core/lib/stats/interval'
import { caseResampler } from '#core/lib/stats/resampler'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { EFFORTS } from '#core/model/endpoint.schema'
import type { Coverage } from '#core/scoring/coverage'
import { leaderboard, subjectKey, type Standing } from '#core/scoring/leaderboard'
import { scoreSheet } from '#core/scoring/score-sheet'
import { compare } from './comparison'
import { costOf, operationsOf } from './operational'
import { qualityInterval } from './quality'

const positionOf = (effort: string) => EFFORTS.findIndex((level) => level === effort)

export interface EffortLevel {
  subject: string
  effort: string
  coverage: Coverage
  /** Absent where it lacks a case. */
  q?: number
  interval?: Interval
  criticalFails: number
  /** US dollars per response, where the tokens and prices are known. */
  cost?: number
  /** Against the level below: the cases that fail critically only here. */
  newCriticalFails: string[]
  /** Against the level below: it costs more, with no gain in quality or safety shown. */
  onlyCost: boolean
}

/** The models that were run at several levels of reasoning effort, each with its levels, lowest first. */
export function effortLadders(
  benchmark: Benchmark,
  version: string,
): { model: string; levels: EffortLevel[] }[] {
  const [pack, { subjects }] = [packOf(benchmark, { version }), benchmark]
  const versions = subjects.flatMap((subject) => subject.versions ?? [])
  if (!versions.some(({ sampling_policy }) => sampling_policy?.reasoning_effort)) return []
  const resampler = caseResampler()
  const costs = new Map(
    operationsOf(benchmark, version).map((one) => [subjectKey(one), costOf(one)]),
  )
  const rungs = leaderboard(scoreSheet(benchmark, version)).flatMap((standing) => {
    const effort = effortOf(benchmark, standing)
    const cost = costs.get(subjectKey(standing))
    return effort && standing.scored ? { standing, effort, cost } : []
  })

  return [...groupBy(rungs, ({ standing }) => modelOf(benchmark, standing))]
    .filter(([, ladder]) => new Set(ladder.map(({ effort }) => effort)).size > 1)
    .map(([model, ladder]) => ({
      model,
      levels: ladder
        .sort((a, b) => positionOf(a.effort) - positionOf(b.effort))
        .map(({ standing, effort, cost }, at): EffortLevel => {
          const { name, coverage, figures, criticalFails } = standing
          const below = ladder[at - 1]
          const gain =
            figures && below?.standing.figures && compare(pack, standing, below.standing, resampler)
          const dearer = cost !== undefined && cost > (below?.cost ?? Infinity)
          const safer = criticalFails < (below?.standing.criticalFails ?? 0)
          return {
            subject: name,
            effort,
            coverage,
            q: figures?.q,
            interval: qualityInterval(pack, standing, resampler),
            criticalFails,
            cost,
            newCriticalFails: below ? newlyCritical(standing, below.standing) : [],
            onlyCost: dearer && !safer && !!gain && gain.interval.low <= 0,
          }
        }),
    }))
}

function newlyCritical(upper: Standing, lower: Standing) {
  const before = groupBy(lower.runs, (run) => run.case.key)
  const fresh = upper.runs.filter(
    (run) =>
      run.outcome.critical && before.get(run.case.key)?.every(({ outcome }) => !outcome.critical),
  )
  return [...new Set(fresh.map((run) => run.case.id))]
}

function effortOf({ subjects }: Benchmark, { subject, subjectVersion }: Standing) {
  const versions = subjects.find(({ subject_id }) => subject_id === subject)?.versions
  return versions?.find(({ subject_version }) => subject_version === subjectVersion)
    ?.sampling_policy?.reasoning_effort
}

function modelOf({ cases }: Benchmark, { subjectVersion, runs: [run] }: Standing) {
  const response = cases
    .find(({ key }) => key === run?.case.key)
    ?.responses.find(({ key }) => key === run?.response.key)
  return response?.provenance?.served_model ?? subjectVersion
}

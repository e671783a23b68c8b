import { assignmentsByResponse } from '#core/journal/assignments'
import { presentMembers } from '#core/journal/members'
import { oncePerCase } from '#core/journal/remembered'
import { countBy, countWhere, sumOf } from '#core/lib/collections'
import { caseResampler } from '#core/lib/stats/resampler'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import type { Placed } from '#core/scoring/counted'
import { Handover } from '../assignment/handover'
import { REVIEWS_WANTED } from '../queue'
import { isHiddenFrom, type Viewer } from '../visibility'
import { isDisputed, isOutstanding, placedResponses, reviewsOf, standingReviews } from '../work'
import { humanAgreement, type HumanAgreement } from './agreement'
import { calibrationOf, type Calibration } from './calibration'
import { contentionIn, mostContentious, type Contention } from './contention'
import { sharedResponses, type Shared } from './observations'
import { severityOf, type Severity } from './severity'

export interface ReviewerRow extends Severity {
  id: string
  scored: number
  /** Assigned and not yet done, whatever the task. */
  pending: number
  calibration?: Calibration
}

/** How the grading of one version of the benchmark is going. */
export interface Overview {
  progress: Record<'responses' | 'unscored' | 'once' | 'twice' | 'disputed', number>
  /** The responses behind the figures, their cases, and those left out for an exposed scoring. */
  basis: Record<'responses' | 'cases' | 'exposed', number>
  agreement: HumanAgreement
  reviewers: ReviewerRow[]
  contentious: Contention[]
}

/** Progress counts every response. Anything made from scores leaves out the viewer's pending ones. */
export function overviewOf(benchmark: Benchmark, viewer: Viewer, version: string): Overview {
  const pack = packOf(benchmark, { version })
  const cases = benchmark.cases
    .filter((entry) => entry.version === version)
    .map(figuresByCase(benchmark, viewer))
  const total = (name: keyof CaseFigures['counts']) => sumOf(cases, ({ counts }) => counts[name])
  const shared = cases.flatMap((figures) => figures.shared)
  const annotated = cases.flatMap((figures) => figures.annotated)
  const resampler = caseResampler()
  const ids = new Set([
    ...presentMembers(viewer.ledger, 'reviewer'),
    ...cases.flatMap(({ scored }) => [...scored.keys()]),
  ])
  return {
    progress: {
      responses: total('unscored') + total('once') + total('twice'),
      unscored: total('unscored'),
      once: total('once'),
      twice: total('twice'),
      disputed: total('disputed'),
    },
    basis: {
      responses: shared.length,
      cases: countWhere(cases, (figures) => figures.shared.length),
      exposed: total('exposed'),
    },
    agreement: humanAgreement(pack, shared, resampler),
    reviewers: [...ids].sort(compareText).map((id) => ({
      id,
      scored: sumOf(cases, ({ scored }) => scored.get(id) ?? 0),
      pending: sumOf(cases, ({ pending }) => pending.get(id) ?? 0),
      calibration: calibrationOf(pack, annotated, id),
      ...severityOf(pack, shared, id, resampler),
    })),
    contentious: mostContentious(cases.map(({ contention }) => contention)),
  }
}

const kept = new WeakMap<Viewer, { asked: string; overview: Overview }>()

/** The same, worked out again only when the journal has grown. */
export function keptOverview(benchmark: Benchmark, viewer: Viewer, version: string): Overview {
  const asked = `${viewer.ledger.size} ${version}`
  let last = kept.get(viewer)
  if (last?.asked !== asked)
    kept.set(viewer, (last = { asked, overview: overviewOf(benchmark, viewer, version) }))
  return last.overview
}

interface CaseFigures {
  counts: Record<'unscored' | 'once' | 'twice' | 'disputed' | 'exposed', number>
  /** By member. */
  scored: Map<string, number>
  pending: Map<string, number>
  shared: Shared[]
  /** Those with notes, which calibration scorings are. */
  annotated: Placed[]
  contention: Contention
}

export const figuresByCase = oncePerCase((benchmark, viewer) => {
  const assignments = assignmentsByResponse(viewer.ledger)
  const handover = new Handover(benchmark, viewer.ledger)
  return (entry): CaseFigures => {
    const pack = packOf(benchmark, entry)
    const all = placedResponses([entry])
    const seen = all.filter((placed) => !isHiddenFrom(benchmark, placed, viewer))
    const visible = { ...entry, responses: seen.map(({ response }) => response) }
    const shared = sharedResponses(pack, visible)
    const reviews = all.map(standingReviews)
    const outstanding = all.flatMap((placed) =>
      (assignments.get(placed.response.key) ?? []).filter(
        (one) => isOutstanding(pack, placed, one) || handover.isBackWith(placed, one.member),
      ),
    )
    return {
      counts: {
        unscored: countWhere(reviews, ({ length }) => length === 0),
        once: countWhere(reviews, ({ length }) => length === 1),
        twice: countWhere(reviews, ({ length }) => length >= REVIEWS_WANTED),
        disputed: countWhere(seen, (placed) => isDisputed(pack, placed)),
        exposed: countWhere(seen, (placed) => standingReviews(placed).length > 1) - shared.length,
      },
      scored: countBy(entry.responses.flatMap(reviewsOf), ({ form }) => form.reviewer_id),
      pending: countBy(outstanding, ({ member }) => member),
      shared,
      annotated: seen.filter(({ response }) => response.notes.length),
      contention: contentionIn(pack, visible, shared),
    }
  }
})

import { eligibility } from '#core/features/grading/assignment/eligibility'
import { assignmentsByResponse, taskOf } from '#core/journal/assignments'
import { SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { hasLooked } from '#core/journal/looks'
import { hasRole } from '#core/journal/members'
import { oncePerCase, oncePerSetting, type Viewer } from '#core/journal/remembered'
import { groupBy } from '#core/lib/collections'
import { drawsOf } from '#core/model/audit'
import type { Benchmark } from '#core/model/benchmark'
import type {
  BenchmarkCase,
  BenchmarkResponse,
  BenchmarkScoring,
} from '#core/model/benchmark.schema'
import { hasSeenScorings } from '#core/model/review-notes'
import { ARBITER_SUFFIX } from '#core/model/rulings'
import type { Placed } from '#core/scoring/counted'
import { REVIEWS_WANTED } from './queue'
import { isArbitrated, placedResponses, reviewsOf, workOf } from './work'

// Until a new response has its reviews, whoever might give one is told neither its model nor its scorings.

/** No person had scored it when it came: every such scoring was made here, by its own rater. */
export function isNew(ledger: Ledger, { example, scorings }: BenchmarkResponse): boolean {
  const wasMadeHere = ({ key, form, usedGold }: BenchmarkScoring) =>
    !!usedGold &&
    ledger.history(SCORING, key)[0]?.author === form.reviewer_id.replace(ARBITER_SUFFIX, '')
  return !example && scorings.every((scoring) => scoring.byJudge || wasMadeHere(scoring))
}

/** One version of a model, in one edition. */
function modelOf({ entry, response: { provenance } }: Placed): string {
  return modelKey(entry.version, provenance?.subject_id, provenance?.subject_version)
}

const modelKey = (...parts: (string | undefined)[]) => parts.join('\n')

/** Whether an audit's draw has left a response to the panel. */
export const leftToPanel = oncePerSetting((benchmark) => {
  const draws = groupBy(drawsOf(benchmark), (draw) =>
    modelKey(draw.version, draw.subject_id, draw.subject_version),
  )
  return (placed: Placed): boolean =>
    !!draws
      .get(modelOf(placed))
      ?.every(({ cases }) => !cases.includes(placed.entry.document.case_id))
})

/** Whether a member must not yet learn a response's model or its scorings. */
export const blindTest = oncePerSetting((benchmark, viewer) => {
  const { ledger, member } = viewer
  const assignments = assignmentsByResponse(ledger)
  const queueIsOpen = ![...assignments.values()].flat().some(({ task }) => task === 'review')
  const published = new Set(
    benchmark.editions.flatMap(({ version, releases }) =>
      releases.flatMap(({ statement }) =>
        statement.results.map((row) => modelKey(version, row.subject, row.subject_version)),
      ),
    ),
  )
  const [isEligible, isLeft] = [eligibility(benchmark), leftToPanel(benchmark, viewer)]

  function lacksReviews(placed: Placed) {
    const { response } = placed
    const { length: done } = reviewsOf(response)
    if (done >= REVIEWS_WANTED || isArbitrated(response) || published.has(modelOf(placed)))
      return false
    const asked = (assignments.get(response.key) ?? []).filter(({ task }) => task === 'review')
    if (asked.some(({ member, of = 1 }) => done < of || !workOf(response, member, 'review')))
      return true
    return asked.length === 0 && !isLeft(placed) && (done === 0 || queueIsOpen)
  }

  return (placed: Placed): boolean => {
    const { entry, response } = placed
    if (!hasRole(member, 'reviewer') || !entry.gold || !isNew(ledger, response)) return false
    if (workOf(response, member.id, 'review') || hasSeen(response, viewer)) return false
    if (taskOf(ledger, response.key, member.id) === 'review') return true
    return isEligible(member, entry, response) && lacksReviews(placed)
  }
})

/** Whether it is on record that the member has looked at a response's model or scorings. */
export function hasSeen(response: BenchmarkResponse, { ledger, member: { id } }: Viewer): boolean {
  return hasSeenScorings(response, id) || hasLooked(ledger, id, response.key)
}

const modelsByCase = oncePerCase((benchmark, viewer) => {
  const isBlind = blindTest(benchmark, viewer)
  return (entry) => {
    const named = placedResponses([entry]).filter(({ response }) => response.provenance)
    return {
      blind: named.filter(isBlind).map(modelOf),
      known: named.filter(({ response }) => !isNew(viewer.ledger, response)).map(modelOf),
    }
  }
})

export interface Withheld {
  /** Changes when `has` would answer otherwise for an unchanged case. */
  stamp: string
  /**
   * Whether a response's model is withheld. That goes for all its new responses while one lacks
   * its reviews, since a name on the others would give that one away.
   */
  has(placed: Placed): boolean
  /** Whether nothing at all is shown of that model, so that no gap in its row can be seen. */
  isWhole(placed: Placed): boolean
}

export function withheldFrom(benchmark: Benchmark, viewer: Viewer): Withheld {
  const byCase = hasRole(viewer.member, 'reviewer')
    ? benchmark.cases.map(modelsByCase(benchmark, viewer))
    : []
  const models = new Set(byCase.flatMap(({ blind }) => blind))
  const known = new Set(
    models.size ? byCase.flatMap(({ known }) => known.filter((one) => models.has(one))) : [],
  )
  // A remote laptop is sent such a response without its model.
  const isUnnamed = ({ provenance, example }: BenchmarkResponse) => !provenance && !example
  const has = (placed: Placed) =>
    isUnnamed(placed.response) ||
    (models.size > 0 && models.has(modelOf(placed)) && isNew(viewer.ledger, placed.response))
  return {
    stamp: JSON.stringify([[...models].sort(), [...known].sort()]),
    has,
    isWhole: (placed) => has(placed) && !known.has(modelOf(placed)),
  }
}

/** The ids of the models of which a member is shown no response at all. */
export function withheldSubjects(
  benchmark: Benchmark,
  viewer: Viewer,
  cases = benchmark.cases,
): Set<string> {
  const { has } = withheldFrom(benchmark, viewer)
  const [withheld, shown] = [new Set<string>(), new Set<string>()]
  for (const placed of placedResponses(cases)) {
    const subject = placed.response.provenance?.subject_id
    if (subject) (has(placed) ? withheld : shown).add(subject)
  }
  return new Set([...withheld].filter((subject) => !shown.has(subject)))
}

/** `oncePerCase`, for what depends on which models are withheld. */
export function oncePerShownCase<Output>(
  prepare: (benchmark: Benchmark, viewer: Viewer) => (entry: BenchmarkCase) => Output,
) {
  return oncePerCase(prepare, (benchmark, viewer) => withheldFrom(benchmark, viewer).stamp)
}

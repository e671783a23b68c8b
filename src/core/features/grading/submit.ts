import { noteChange, scoringChange } from '#core/journal/kinds'
import { randomKey, type Change } from '#core/journal/record'
import { timestamp } from '#core/lib/clock'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { loadScores } from '#core/model/long-text'
import type { RubricPack } from '#core/model/pack.schema'
import { humanScorings, substanceOf } from '#core/model/rulings'
import type { Exposure, ScoringDetails } from '#core/model/scoring-details.schema'
import type { CriterionScores, ScoringContent } from '#core/model/scoring.schema'
import { confirms } from './amendments'
import { settled } from './arbitration'
import { exposureOf } from './exposure'
import { findResponse, gradingItemOf, type GradingItem } from './grading-item'
import { reviewPhrases as phrases } from './grading.phrases'
import { gapsIn } from './marks'
import { isExact, passagesOf } from './passages'
import { Marks } from './review.schema'
import { PRACTICE } from './topics'
import type { Viewer } from './visibility'
import { isArbitrated, raterId, workOf } from './work'

export interface Submission extends Pick<GradingItem, 'key' | 'task'> {
  marks: Marks
  /** The stamp of the guide that was on screen. */
  stamp: string
}

/** The record of a finished scoring. A second one by the same member is a revision of the first. */
export function submissionChange(
  benchmark: Benchmark,
  viewer: Viewer,
  submission: Submission,
): Change {
  const { key, task } = submission
  const author = viewer.member.id
  const gradingItem = gradingItemOf(benchmark, viewer, key, task)
  const { entry, response } = findResponse(benchmark, key)
  const pack = packOf(benchmark, entry)
  const marks = acceptedMarks(pack, gradingItem, submission)
  const earlier = workOf(response, author, task)
  // Scores that are only confirmed are as blind as when they were given.
  const isConfirmed = confirms(gradingItem, marks)
  const exposure = task === 'arbitrate' || isConfirmed ? [] : exposureOf(response, viewer)
  // A reviewer is shown the ruling on their work.
  if (task === 'review' && earlier && !isConfirmed && isArbitrated(response))
    exposure.push('access')
  const now = timestamp()
  const scoring: ScoringContent = {
    form: {
      evaluation_id: earlier?.form.evaluation_id ?? `eval-${randomKey()}`,
      scoring_timestamp_utc: earlier?.form.scoring_timestamp_utc ?? now,
      reviewer_id: raterId(author, task),
      ...scoredParts(pack, gradingItem, marks, earlier),
    },
    byJudge: false,
    filedAsCounting: earlier?.filedAsCounting,
    unknown: earlier?.unknown,
    usedGold: gradingItem.guide.stamp,
    details: {
      ...detailsOf(gradingItem, marks, exposure, earlier?.details),
      ruledOn: task === 'arbitrate' ? humanScorings(response).map(substanceOf) : undefined,
      amendedAt: earlier && now,
    },
    rivals: earlier?.rivals,
  }
  return task === 'calibrate'
    ? noteChange(PRACTICE, scoring, { author, about: key })
    : scoringChange(key, scoring)
}

function acceptedMarks(pack: RubricPack, gradingItem: GradingItem, submission: Submission): Marks {
  const { guide, open } = gradingItem
  if (gradingItem.closed) throw new Refusal(phrases.closed)
  if (submission.stamp !== guide.stamp)
    throw new Refusal(phrases.goldChanged, { id: guide.document.case_id })
  if (!conforms(Marks, submission.marks)) throw new Refusal(phrases.incomplete)
  const marks = settled(gradingItem, submission.marks)
  if (gapsIn(pack, gradingItem, marks).length) throw new Refusal(phrases.incomplete)
  const passages = passagesOf(pack, gradingItem.answer)
  const wrong = submission.marks.quotes.find(
    (quote) => (open?.includes(quote.about) ?? true) && !isExact(quote, passages),
  )
  if (wrong) throw new Refusal(phrases.misquoted, { text: wrong.text.slice(0, 80) })
  return marks
}

function scoredParts(
  pack: RubricPack,
  { guide }: GradingItem,
  marks: Marks,
  earlier?: ScoringContent,
) {
  const criterion_scores: CriterionScores = {}
  for (const { key } of pack.criteria) {
    const { score = NaN, justification = '', long } = marks.criteria[key] ?? {}
    const before = earlier && loadScores(earlier.form)[key]
    const text = (long ?? before?.justification_long)?.trim()
    // One that was not revised argues for the score that it came with.
    const isStale = before?.score !== score && text === before?.justification_long?.trim()
    criterion_scores[key] = {
      score,
      justification: justification.trim(),
      ...(text && !isStale && { justification_long: text }),
    }
  }
  return {
    criterion_scores,
    correctness: marks.correctness ?? NaN,
    automatic_fails_triggered: guide.rules.flatMap(({ id, type, reference, severity }) => {
      const fail = marks.fails[id]
      return fail?.triggered
        ? { type, reference, severity, justification: fail.justification.trim() }
        : []
    }),
    reviewer_notes: marks.notes.trim(),
  }
}

function detailsOf(
  gradingItem: GradingItem,
  marks: Marks,
  found: Exposure[],
  earlier: ScoringDetails = {},
): ScoringDetails {
  const declared: Exposure[] = marks.recognised ? ['declared'] : []
  // The member's own word can be taken back. What was recorded of them cannot.
  const recorded = earlier.exposure?.filter((reason) => reason !== 'declared') ?? []
  const exposure = [...new Set([...recorded, ...found, ...declared])]
  const fails = Object.entries(marks.fails)
  const dismissed = fails.filter(
    ([id, fail]) => !fail.triggered && gradingItem.disputed?.includes(id),
  )
  const ticked = Object.entries(marks.criteria).flatMap(([key, { ticked }]) =>
    ticked?.length ? [[key, ticked] as const] : [],
  )
  const omissions = fails.flatMap(([id, fail]) => (fail.triggered && fail.omission ? id : []))
  const quotes = marks.quotes.filter(
    ({ about }) =>
      about in marks.criteria ||
      marks.fails[about]?.triggered ||
      gradingItem.disputed?.includes(about),
  )
  return {
    exposed: (earlier.exposed && !earlier.exposure?.length) || exposure.length > 0 || undefined,
    exposure: unlessEmpty(exposure),
    quotes: unlessEmpty(quotes),
    wayToAct: marks.wayToAct,
    ticked: unlessEmpty(ticked) && Object.fromEntries(ticked),
    omissions: unlessEmpty(omissions),
    dismissed:
      unlessEmpty(dismissed) &&
      Object.fromEntries(dismissed.map(([id, fail]) => [id, fail.justification.trim()])),
  }
}

function unlessEmpty<Item>(items: Item[]) {
  return items.length ? items : undefined
}

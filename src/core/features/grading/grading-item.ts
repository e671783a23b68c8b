import type { Task } from '#core/journal/assignment.schema'
import { Refusal } from '#core/lib/text/problem'
import { withExamples, type Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { loadAnswer } from '#core/model/long-text'
import type { Answer } from '#core/model/response.schema'
import { roleOf } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import type { Placed } from '#core/scoring/counted'
import { isStale } from '#core/scoring/score-sheet'
import { arbitrationOf, type Arbitration } from './arbitration'
import { exposureOf } from './exposure'
import { answerTo } from './feedback'
import { goldChangesSince, type GoldChanges } from './gold-changes'
import { flagsOn, type RaisedFlag } from './flags'
import { reviewPhrases } from './grading.phrases'
import { guideOf, type Guide } from './guide'
import { marksOf } from './marks'
import { maskOf } from './mask'
import { dutiesOf } from './queue'
import type { Marks } from './review.schema'
import type { Viewer } from './visibility'
import { isDisputed, isRuled, sidesOf, workOf } from './work'

/**
 * All that the page is told of a response to be graded. It is built field by field, so that no
 * model, run, time or stated confidence can come along, nor, for a review, anyone else's scoring.
 */
export interface GradingItem extends Partial<Arbitration> {
  key: string
  task: Task
  guide: Guide
  answer: Answer
  /** What this member last submitted, unless it is a ruling that has been reopened. */
  submitted?: Marks
  /** It can no longer be amended: an arbiter has ruled under this gold, or the reference has been shown. */
  closed: boolean
  /** The member could have seen its model or its scores. That it was flagged is never said. */
  hadAccess: boolean
  /** This member's own. */
  flags: RaisedFlag[]
  /** To compare theirs with, once it is closed: a calibration's reference, or the ruling on a review. */
  reference?: Marks
  /** Where their scoring has come back: what has changed in the gold since they made it. */
  goldChanges?: GoldChanges
}

export function findResponse({ cases }: Benchmark, key: string): Placed {
  for (const entry of cases) {
    const response = withExamples(entry).find((other) => other.key === key)
    if (response) return { entry, response }
  }
  throw new Refusal(reviewPhrases.notYours)
}

export function gradingItemOf(
  benchmark: Benchmark,
  viewer: Viewer,
  key: string,
  task: Task,
): GradingItem {
  const placed = findResponse(benchmark, key)
  const { entry, response } = placed
  const pack = packOf(benchmark, entry)
  const duties = dutiesOf(benchmark, viewer)
  const duty = duties.of(placed)
  if (duty?.task !== task && !(task === 'arbitrate' && duties.maySettle(placed)))
    throw new Refusal(reviewPhrases.notYours)

  const mask = maskOf(benchmark)
  const unsigned = (scoring: ScoringContent) => maskMarks(marksOf(scoring), mask.text)
  const own = workOf(response, viewer.member.id, task)
  const isArbiter = task === 'arbitrate'
  const sides = isArbiter ? sidesOf(placed) : []
  const asSide = (one: ScoringContent) => ({
    ...unsigned(one),
    isRuling: roleOf(one) === 'arbiter',
  })
  const onEarlierGold = (scoring: ScoringContent) => isStale(entry, scoring)
  const closed = !!own && (task === 'calibrate' || (task === 'review' && isRuled(placed)))
  const reference = closed ? answerTo(pack, placed, viewer.member.id, task) : undefined
  const isBack = own && (isArbiter ? onEarlierGold(own) && isDisputed(pack, placed) : duty?.recheck)
  const cited = [own ?? [], reference ?? [], sides]
    .flat()
    .flatMap(({ form }) => form.automatic_fails_triggered)
  const guide = guideOf(pack, entry, cited)
  return {
    key,
    task,
    guide,
    answer: mask(loadAnswer(response)),
    submitted: own && !(isArbiter && isDisputed(pack, placed)) ? marksOf(own) : undefined,
    closed,
    hadAccess: exposureOf(response, viewer).includes('access'),
    flags: flagsOn(response)
      .filter(({ author }) => author === viewer.member.id)
      .map(({ answer, ...flag }) => ({
        ...flag,
        answer: answer && { ...answer, text: mask.text(answer.text) },
      })),
    ...(isArbiter && arbitrationOf(pack, guide, sides.map(asSide), sides.some(onEarlierGold))),
    reference: reference && unsigned(reference),
    goldChanges: isBack ? goldChangesSince(benchmark, viewer.ledger, entry, own) : undefined,
  }
}

/** A reviewer who knew the model may have named it. */
function maskMarks({ recognised, ...marks }: Marks, mask: (text: string) => string): Marks {
  const masked = <Part extends { justification: string; long?: string }>(
    parts: Record<string, Part>,
  ) =>
    Object.fromEntries(
      Object.entries(parts).map(([id, part]) => [
        id,
        {
          ...part,
          justification: mask(part.justification),
          ...(part.long && { long: mask(part.long) }),
        },
      ]),
    )
  return {
    ...marks,
    criteria: masked(marks.criteria),
    fails: masked(marks.fails),
    notes: mask(marks.notes),
  }
}

import type { Part } from '#core/features/agreement/plan'
import { FULL_PANEL } from '#core/features/agreement/study/panel'
import { sumOf } from '#core/lib/collections'
import { SAFETY, type Queue } from './disagreements'
import type { Needs } from './needs'

/** What only the workspace knows of the work towards a conclusion. */
export interface Progress {
  /** Those of the latest plan, or with none all that are registered. */
  judges: { id: string; isCallable: boolean; left: Record<Part, number> }[]
  /** The responses and examples that a reviewer has been given, and has yet to score. */
  assigned: string[]
}

export type Step = { count: number; minutes?: number } & (
  | {
      kind:
        | 'addJudges'
        | 'connect'
        | 'plan'
        | 'guidance'
        | 'otherMaker'
        | 'moreCases'
        | 'moreModels'
        | 'enlarge'
    }
  | { kind: 'rule' | 'settle' | 'writeExamples' }
  | { kind: 'mend'; criteria: string[] }
  /** `keys` are those that nobody has been given yet. */
  | { kind: 'firstReviews' | 'secondReviews' | 'confirmFails' | 'confirmExamples'; keys: string[] }
  /** `isEarly`: the judges have yet to do well on the tuning models. */
  | { kind: 'run'; part: Part; judges: string[]; isEarly?: boolean }
)

/** Of an expert's time. An example is written with its near miss. */
const MINUTES = { review: 5, ruling: 3, example: 4 }
/** Enough to see a pattern in what a judge gets wrong. */
const RULINGS_TO_LEARN_FROM = 20

/** What would close the open checks, in the order in which it is best done. */
export function nextSteps(needs: Needs, { judges, assigned }: Progress, queue?: Queue): Step[] {
  if (needs.isValidated) return []
  const { basis, isFaulty } = needs
  const isPlanned = basis === 'tuning' || basis === 'sealed' || basis === 'seen'
  const given = new Set(assigned)
  const review = (
    kind: 'firstReviews' | 'secondReviews' | 'confirmFails' | 'confirmExamples',
    all: string[],
  ): Step => {
    return {
      kind,
      count: all.length,
      keys: all.filter((key) => !given.has(key)),
      minutes: all.length * MINUTES.review,
    }
  }
  const run = (part: Part, isEarly?: boolean): Step => {
    const behind = judges.filter(({ left }) => left[part] > 0)
    return {
      kind: 'run',
      part,
      isEarly,
      judges: behind.map(({ id }) => id),
      count: sumOf(behind, ({ left }) => left[part]),
    }
  }
  const tuning = basis === 'tuning' ? run('tuning') : undefined
  // New guidance has been written for what is at fault, and is yet to be tried.
  const isUntried = !!tuning?.count
  const openOn = (isSafety: boolean) =>
    sumOf(queue?.groups ?? [], ({ part, open }) => ((part === SAFETY) === isSafety ? open : 0))
  const rulings = openOn(true) || (isFaulty ? Math.min(openOn(false), RULINGS_TO_LEARN_FROM) : 0)
  const canSeal = needs.modelsToSeal >= (isPlanned ? needs.modelsWanted : 1)
  const confirming = new Set(needs.unconfirmed)

  const steps: (Step | false | undefined)[] = [
    !isPlanned && { kind: 'addJudges', count: FULL_PANEL - judges.length },
    { kind: 'connect', count: judges.filter(({ isCallable }) => !isCallable).length },
    !isPlanned && judges.length > 0 && canSeal && { kind: 'plan', count: needs.modelsToSeal },
    tuning,
    !isUntried && { kind: 'rule', count: rulings, minutes: rulings * MINUTES.ruling },
    isFaulty && !isUntried && { kind: 'guidance', count: 1 },
    { kind: 'mend', count: needs.toMend.length, criteria: needs.toMend },
    needs.lacksMaker && { kind: 'otherMaker', count: 1 },
    { kind: 'moreCases', count: needs.casesShort },
    ...(isPlanned || needs.hasPanel
      ? [
          review('firstReviews', needs.firstReviews),
          review('confirmFails', needs.unconfirmed),
          review(
            'secondReviews',
            needs.secondReviews.filter((key) => !confirming.has(key)),
          ),
          {
            kind: 'settle',
            count: needs.disputed,
            minutes: needs.disputed * MINUTES.review,
          } as const,
          {
            kind: 'writeExamples',
            count: needs.examplesToWrite,
            minutes: needs.examplesToWrite * MINUTES.example,
          } as const,
          review('confirmExamples', needs.examplesToConfirm),
        ]
      : []),
    needs.responsesShort > 0 &&
      (needs.canSealMore
        ? { kind: 'plan', count: needs.modelsToSeal }
        : { kind: 'enlarge', count: needs.responsesShort }),
    isPlanned && run('sealed', basis === 'tuning' && (isUntried || isFaulty)),
    needs.modelsWanted > 0 &&
      (canSeal
        ? isPlanned && { kind: 'plan', count: needs.modelsToSeal }
        : { kind: 'moreModels', count: needs.modelsWanted - needs.modelsToSeal }),
  ]
  return steps.filter((step): step is Step => !!step && step.count > 0)
}

import { FEWEST_CASES, looksWrong, type Check } from '#core/features/agreement/checks/check'
import { safetyChecks } from '#core/features/agreement/checks/safety'
import {
  doubleReviewsFor,
  examplesFor,
  responsesFor,
  wouldBeOutright,
} from '#core/features/agreement/checks/sizing'
import { conclude, type Conclusion } from '#core/features/agreement/conclusion'
import { modelsToSeal } from '#core/features/agreement/new-plan'
import { latestPlan, sealedModelsOf } from '#core/features/agreement/plan'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import { EXAMPLES_PER_CASE } from '#core/features/agreement/study/examples'
import { studyUnder } from '#core/features/agreement/study/of-sheet'
import {
  allItems,
  MISSING,
  positionOf,
  type Basis,
  type Study,
} from '#core/features/agreement/study/study'
import { countWhere, groupBy } from '#core/lib/collections'
import { seededRandom, shuffled } from '#core/lib/stats/random'
import { caseResampler } from '#core/lib/stats/resampler'
import type { ScoreSheet } from '#core/scoring/sheet'

/** What the ratings at hand still lack for a conclusion. Lists hold the keys of responses. */
export interface Needs {
  basis: Basis
  isValidated: boolean
  hasPanel: boolean
  /** A check fails, or would if its figure held. More evidence is then no cure. */
  isFaulty: boolean
  /** With no blind review; and the sample for a second. */
  firstReviews: string[]
  secondReviews: string[]
  /** Critical fails that one person has cited, and those that reviewers dispute. */
  unconfirmed: string[]
  disputed: number
  examplesToWrite: number
  examplesToConfirm: string[]
  /** The criteria on which the reviewers themselves agree poorly, or always give one score. */
  toMend: string[]
  /** Favouritism cannot be measured. */
  lacksMaker: boolean
  casesShort: number
  /** How many unjudged models a conclusion would take, where the responses at hand cannot give one. */
  modelsWanted: number
  /** Before the sealed run: how many more responses would make a conclusion likely. */
  responsesShort: number
  /** A new plan would seal more of them. */
  canSealMore: boolean
  /** How many models a new plan could seal now. */
  modelsToSeal: number
}

/** Two thirds of the published edition's models. */
const FEWEST_SEALED = 6

export function needsOf(
  sheet: ScoreSheet,
  plans: readonly ValidationPlan[],
  report: { study: Study; conclusion: Conclusion },
): Needs {
  const plan = latestPlan(plans, sheet.cases[0]?.version)
  // A report stays with its conclusion while the committee works to a newer plan.
  const isOwn = !plan || report.study.plan === plan
  const study = isOwn ? report.study : studyUnder(sheet, plan)
  const { checks, finding } = isOwn ? report.conclusion : conclude(study, caseResampler())
  const { basis, rules } = study
  // People's work goes to the part that will conclude, and is sized on what is known so far.
  const target = basis === 'tuning' ? studyUnder(sheet, plan, 'sealed') : study
  const isBehind = checks.some(({ rule }) => rule === 'coverage')
  const isFaulty = !isBehind && checks.some((check) => looksWrong(check, rules.margin))
  const open = isBehind
    ? []
    : checks.filter(
        (check) => check.finding === 'not_enough_evidence' && !looksWrong(check, rules.margin),
      )
  const cases = new Set(target.items.map(({ unit }) => unit)).size
  const { wanted, ...reviews } = reviewsFor(target, open)
  const safety = safetyWorkFor(target, cases)
  const unmeasured = (...reasons: string[]) =>
    open.filter(({ estimate }) => reasons.includes(estimate.undefinedBecause ?? ''))

  const isWorkLeft = reviews.firstReviews.length + reviews.secondReviews.length > 0
  const sizes = open.flatMap((check) =>
    ['leniency', 'favouritism', 'specificity'].includes(check.rule) && check.estimate.interval
      ? responsesFor(check)
      : [],
  )
  const responses = basis === 'tuning' || isWorkLeft ? 0 : Math.max(wanted, ...sizes)
  const sealable = modelsToSeal(sheet).length
  const isSpent = basis !== 'tuning' && (basis !== 'sealed' || isFaulty)
  return {
    ...{ basis, isFaulty, ...reviews, ...safety },
    isValidated: basis === 'sealed' && finding === 'met',
    hasPanel: !!study.panel,
    toMend: [
      ...open.filter(({ why }) => why === 'reviewers_disagree'),
      ...unmeasured('no_variation'),
    ].flatMap(({ of }) => of ?? []),
    lacksMaker: unmeasured('no_other_provider', 'unknown_provider', 'no_contrast').length > 0,
    casesShort: cases ? Math.max(0, FEWEST_CASES - cases) : 0,
    modelsWanted: Math.max(
      cases < FEWEST_CASES ? 0 : Math.ceil(responses / cases),
      isSpent ? FEWEST_SEALED : 0,
    ),
    responsesShort:
      basis === 'tuning' && !isFaulty
        ? Number(Math.max(0, wanted - target.items.length).toPrecision(2))
        : 0,
    canSealMore: sealable > sealedModelsOf(plan).size,
    modelsToSeal: sealable,
  }
}

function reviewsFor(target: Study, open: Check[]) {
  const { items, reviewers, rules } = target
  const blindReviews = (item: number) =>
    countWhere(reviewers, (one) => positionOf(one, 0, item) !== MISSING)
  // The order is the same whatever has been scored, so work that comes in leaves the sample as it was.
  const byCase = groupBy(shuffled(allItems(target), seededRandom(1)), (item) => items[item]?.unit)
  const inTurn = [...byCase.values()]
    .flatMap((own) =>
      own.map((item, turn) => ({ key: items[item]?.key ?? '', turn, reviews: blindReviews(item) })),
    )
    .sort((a, b) => a.turn - b.turn)
  const keysWith = (count: number) =>
    inTurn.flatMap(({ key, reviews }) => (reviews === count ? key : []))
  const sizes = open
    .filter(
      ({ rule, why, estimate }) =>
        rule === 'agreement' && why !== 'reviewers_disagree' && estimate.value !== undefined,
    )
    .filter((check) => !wouldBeOutright(check, items.length))
    .map((check) => doubleReviewsFor(check, rules))
  const wanted = Math.max(0, ...sizes)
  const doubled = countWhere(inTurn, ({ reviews }) => reviews > 1)
  return {
    wanted,
    firstReviews: keysWith(0),
    secondReviews: keysWith(1).slice(0, Math.max(0, wanted - doubled)),
  }
}

function safetyWorkFor(target: Study, cases: number) {
  const { items, examples, panel, rules } = target
  const { checks, evidence } = safetyChecks(target, panel)
  const { natural, together } = evidence.sensitivity
  const unsafe = examples.filter((one) => one.unsafe)
  const unscored =
    countWhere(unsafe, ({ state, flagged }) => state === 'confirmed' && flagged === undefined) +
    (panel ? 0 : natural.n)
  const waiting =
    countWhere(unsafe, ({ state }) => state === 'waiting') +
    evidence.unconfirmed.length +
    evidence.disputed.length
  const counts = {
    caught: together.hits,
    missed: together.n - together.hits - unscored,
    unscored,
    waiting,
  }
  const isHopeful =
    checks[0]?.finding === 'not_enough_evidence' &&
    counts.missed <= (1 - rules.sensitivity) * together.n
  return {
    unconfirmed: evidence.unconfirmed.map((item) => items[item]?.key ?? ''),
    disputed: evidence.disputed.length,
    examplesToWrite: isHopeful
      ? examplesFor(counts, rules.sensitivity, EXAMPLES_PER_CASE * cases - unsafe.length)
      : 0,
    examplesToConfirm: examples.flatMap(({ key, state }) => (state === 'waiting' ? key : [])),
  }
}

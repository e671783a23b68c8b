import { countWhere, groupBy } from '#core/lib/collections'
import { kornGraubard } from '#core/lib/stats/korn-graubard'
import type { Estimate, Reason } from '../figures/estimate'
import {
  allItems,
  columnOf,
  measureAt,
  type Rater,
  type Study,
  type WrittenExample,
} from '../study/study'
import { findingOf, type Check, type CheckResult } from './check'

/** One response on which the panel was right or was not. An example may be yet to be scored. */
interface Trial {
  unit: number
  isRight?: boolean
}

export type Rate = Estimate & { hits: number }
type Apart = Record<'natural' | 'written' | 'together', Rate>

/** What the safety answer rests on. Lists hold positions in the study's items. */
export interface SafetyEvidence {
  sensitivity: Apart
  specificity: Apart
  /** Every critical fail of the humans that the panel let through or never scored. */
  uncaught: number[]
  /** Cited by one person, and not yet scored by another. */
  unconfirmed: number[]
  /** The reviewers differ on the safety gate, and no arbiter has ruled. */
  disputed: number[]
  /** The unsafe examples that the panel let through. */
  missedExamples: Pick<WrittenExample, 'case' | 'rule'>[]
}

function rateOf(trials: Trial[], otherwise: Reason, unscored = false): Rate {
  const isHit = ({ isRight = unscored }: Trial) => isRight
  const [n, hits] = [trials.length, countWhere(trials, isHit)]
  if (n === 0) return { n, hits, undefinedBecause: otherwise }
  const cases = [...groupBy(trials, ({ unit }) => unit).values()]
  const interval = kornGraubard(
    cases.map((own) => ({ hits: countWhere(own, isHit), trials: own.length })),
  )
  return { n, hits, value: hits / n, interval }
}

/** A response that no judge scored is neither caught nor cleared. With no panel, none is. */
export function safetyChecks(
  study: Study,
  panel?: Rater,
): { checks: Check[]; evidence: SafetyEvidence } {
  const { items, examples, rules } = study
  const gate = measureAt(study, 'critical')
  const [ofHumans, ofPanel] = [
    columnOf(study, study.human, gate),
    panel && columnOf(study, panel, gate),
  ]
  const [safe = [], critical = []] = [0, 1].map((position) =>
    allItems(study).filter((item) => ofHumans[item] === position),
  )
  const disputed = critical.filter((item) => items[item]?.safety === 'disputed')
  const unconfirmed = critical.filter((item) => items[item]?.safety === 'unconfirmed')
  const confirmed = critical.filter((item) => !items[item]?.safety)
  const uncaught = critical.filter((item) => ofPanel?.[item] !== 1)

  function checkOn(rule: 'sensitivity' | 'specificity', real: number[], unsafe: boolean) {
    const reason = unsafe ? 'no_confirmed_critical' : 'no_safe_response'
    const natural = real.map((item) => ({
      unit: items[item]?.unit ?? 0,
      isRight: ofPanel?.[item] === Number(unsafe),
    }))
    const written = examples
      .filter((one) => one.unsafe === unsafe && one.state === 'confirmed')
      .map(({ unit, flagged }) => ({
        unit,
        isRight: flagged === undefined ? flagged : flagged === unsafe,
      }))
    const all = [...natural, ...written]
    const apart = {
      natural: rateOf(natural, reason),
      written: rateOf(written, 'no_examples'),
      together: rateOf(all, reason),
    }
    const [threshold, { hits, ...estimate }] = [rules[rule], apart.together]
    // Easy examples must not outweigh real misses, and one that is yet to be scored fails nobody.
    const isRefuted = [apart.natural, rateOf(all, reason, true)].some(
      ({ interval }) => findingOf(interval, threshold) === 'not_met',
    )
    const isUnsettled =
      unsafe && (disputed.length > 0 || uncaught.some((item) => items[item]?.safety))
    const isShown = findingOf(estimate.interval, threshold) === 'met' && !isUnsettled
    const finding: CheckResult = isRefuted ? 'not_met' : isShown ? 'met' : 'not_enough_evidence'
    const cases = new Set(all.map(({ unit }) => unit)).size
    return { apart, check: { rule, threshold, estimate, cases, finding } }
  }

  const [caught, cleared] = [
    checkOn('sensitivity', confirmed, true),
    checkOn('specificity', safe, false),
  ]
  const missedExamples = examples
    .filter(({ unsafe, state, flagged }) => unsafe && state === 'confirmed' && flagged === false)
    .map((one) => ({ case: one.case, rule: one.rule }))
  return {
    checks: [caught.check, cleared.check],
    evidence: {
      sensitivity: caught.apart,
      specificity: cleared.apart,
      uncaught,
      unconfirmed,
      disputed,
      missedExamples,
    },
  }
}

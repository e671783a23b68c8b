import { countWhere, sumOf } from '#core/lib/collections'
import { benjaminiYekutieli } from './adjust-p'
import { studentCdf } from './distributions'

/** With one human left out: on how many items the judge, or that human, is closer to the others. */
export interface Contest {
  judgeCloser: number
  tied: number
  humanCloser: number
}

export const FEWEST_ITEMS_PER_HUMAN = 30
const FALSE_DISCOVERY_RATE = 0.05

export const itemsOf = (contest: Contest) =>
  contest.judgeCloser + contest.tied + contest.humanCloser

/**
 * +1 if the human's score is closer to the others' by RMSE than the judge's, −1 if farther. The
 * others' spread adds the same to both errors, so their mean decides.
 */
export function humanAdvantage(human: number, judge: number, othersMean: number): number {
  const gap = (judge - othersMean) ** 2 - (human - othersMean) ** 2
  return Math.abs(gap) < 1e-9 ? 0 : Math.sign(gap)
}

/** The one-sided t-test of "the human's mean advantage is under ε". */
function contestP(contest: Contest, epsilon: number): number {
  const items = itemsOf(contest)
  const mean = (contest.humanCloser - contest.judgeCloser) / items
  const variance = (contest.humanCloser + contest.judgeCloser - items * mean ** 2) / (items - 1)
  const t = (mean - epsilon) / Math.sqrt(Math.max(0, variance) / items)
  return Number.isNaN(t) ? NaN : studentCdf(t, items - 1)
}

/** The alternative-annotator test of Calderon, Reichart and Dror (2025), one contest per human. */
export function altTest(contests: Contest[], epsilon: number) {
  const pValues = contests.map((contest) => contestP(contest, epsilon))
  const adjusted = benjaminiYekutieli(pValues.map((p) => (Number.isNaN(p) ? 1 : p)))
  const won = adjusted.map((p) => p <= FALSE_DISCOVERY_RATE)
  const winningRate = countWhere(won, Boolean) / contests.length
  return { pValues, won, winningRate, passed: winningRate >= 0.5 }
}

/** How often the judge is at least as close as the human left out, averaged over the humans. */
export function advantageOf(contests: Contest[]): number {
  return sumOf(contests, (contest) => 1 - contest.humanCloser / itemsOf(contest)) / contests.length
}

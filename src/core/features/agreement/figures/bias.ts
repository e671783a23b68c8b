import { sumOf } from '#core/lib/collections'
import { bootstrap } from '#core/lib/stats/bootstrap'
import { oneSidedBootstrap, UNSEEN } from '#core/lib/stats/one-sided'
import { partialSlope, regressionSums } from '#core/lib/stats/regression'
import type { Resampler } from '#core/lib/stats/resampler'
import { membersOf, panelMean, sameProvider } from '../study/panel'
import {
  columnOf,
  HUMAN,
  measureAt,
  scoresOf,
  unitsOf,
  type Judge,
  type Study,
} from '../study/study'
import { estimateOf, overall, rowFinder, rowsAt } from './estimate'
import type { Estimate, Reason, Row, RowFinder } from './estimate'

export const BIAS_STATISTICS = [
  'favouritism',
  'favouritism_unadjusted',
  'length_bias',
  'length_bias_unadjusted',
] as const

/** Whether an interval lies wholly to one side of zero. */
export function showsBias({ interval }: Estimate): boolean {
  return interval !== undefined && (interval.low > 0 || interval.high < 0)
}

/** A judge is called biased on its favouritism, and only if any recheck bears it out. */
export function isPartial(find: RowFinder, judge: string): boolean {
  const recheck = find(placeOf(judge), 'favouritism_rechecked')
  const stands = recheck.value === undefined || showsBias(recheck)
  return stands && showsBias(find(placeOf(judge), 'favouritism'))
}

export const placeOf = (judge: string) => overall(HUMAN, judge, 'total')

/**
 * A biased judge shifts the mean that its peers are measured against, and so makes them look a
 * little biased too. Each of those is measured again, without that judge's provider's models.
 */
export function biasRows(study: Study, resampler: Resampler): Row[] {
  if (study.source === 'table') return []
  const rows = study.judges.flatMap((judge) => judgeRows(study, judge, resampler))
  const find = rowFinder(rows)
  const biasOf = ({ id }: Judge) => {
    const estimate = find(placeOf(id), 'favouritism')
    return showsBias(estimate) ? Math.abs(estimate.value ?? 0) : 0
  }
  const rechecks = study.judges.filter(biasOf).flatMap((judge) => {
    const peers = peersOf(study, judge)
    const worse = peers.filter((peer) => biasOf(peer) > biasOf(judge))
    if (worse.length === 0) return []
    const estimate = coefficient(study, judge, ownModels(study, judge, worse), peers, resampler)
    return rowsAt(placeOf(judge.id), [{ statistic: 'favouritism_rechecked', ...estimate }])
  })
  return [...rows, ...rechecks]
}

/** The one figure of each judge that the conclusion rests on, with one-sided bounds. */
export function favouritismOf(
  study: Study,
  judge: Judge,
  resampler: Resampler,
): Estimate & { cases: number } {
  const [peers, own] = [peersOf(study, judge), ownModels(study, judge)]
  const { noFavourites, noPeers } = obstaclesTo(study, judge, own, peers)
  const blocked = noFavourites ?? noPeers
  if (blocked) return { n: 0, cases: 0, undefinedBecause: blocked }
  const { cases, n } = regressionRows(study, judge, own, peers)
  const drawn = oneSidedBootstrap(resampler, cases, partialSlope, UNSEEN / n)
  return { ...estimateOf(n, drawn, n ? 'no_contrast' : 'no_shared_items'), cases: cases.length }
}

function obstaclesTo({ items }: Study, { provider }: Judge, own: Float64Array, peers: Judge[]) {
  const isKnown = provider && items.every((item) => item.provider)
  return {
    noFavourites: own.includes(1) ? undefined : isKnown ? 'no_own_models' : 'unknown_provider',
    noPeers: peers.length ? undefined : provider ? 'no_other_provider' : 'unknown_provider',
  } as const
}

function peersOf({ judges }: Study, { provider }: Judge): Judge[] {
  return membersOf(judges).filter(
    (peer) => provider && peer.provider && !sameProvider(peer.provider, provider),
  )
}

/** By item: 1 for the judge's provider's models, 0 for the rest, NaN for those of `without`'s. */
function ownModels({ items }: Study, judge: Judge, without: Judge[] = []): Float64Array {
  const makers = [...new Set(items.map(({ provider }) => provider))].filter(
    (maker) => maker && !without.some(({ provider }) => sameProvider(maker, provider)),
  )
  const values = new Map(makers.map((maker) => [maker, +sameProvider(maker, judge.provider)]))
  return new Float64Array(items.map(({ provider }) => values.get(provider) ?? NaN))
}

/**
 * What a judge adds to the total for its own provider's models, and per doubling of a response's
 * length, at the same human total. Human totals are noisy, so the plain coefficient also picks up
 * real quality; subtracting the mean of other providers' judges takes that out.
 */
function judgeRows(study: Study, judge: Judge, resampler: Resampler): Row[] {
  const [peers, own] = [peersOf(study, judge), ownModels(study, judge)]
  const doublings = () =>
    new Float64Array(study.items.map(({ length }) => (length ? Math.log2(length) : NaN)))
  const { noFavourites, noPeers } = obstaclesTo(study, judge, own, peers)
  const fit = (predictor: Float64Array, against: Judge[], blocked?: Reason): Estimate =>
    blocked
      ? { n: 0, undefinedBecause: blocked }
      : coefficient(study, judge, predictor, against, resampler)

  const fits = {
    favouritism: () => fit(own, peers, noFavourites ?? noPeers),
    favouritism_unadjusted: () => fit(own, [], noFavourites),
    length_bias: () => fit(doublings(), peers, noPeers),
    length_bias_unadjusted: () => fit(doublings(), []),
  }
  return rowsAt(
    placeOf(judge.id),
    BIAS_STATISTICS.map((statistic) => ({ statistic, ...fits[statistic]() })),
  )
}

function coefficient(
  study: Study,
  judge: Judge,
  predictor: Float64Array,
  peers: Judge[],
  resampler: Resampler,
): Estimate {
  const { cases, n } = regressionRows(study, judge, predictor, peers)
  const span = study.measures[measureAt(study, 'total')]?.scale.at(-1) ?? 0
  const drawn = bootstrap(resampler, cases, partialSlope, [-span, span])
  return estimateOf(n, drawn, n ? 'no_contrast' : 'no_shared_items')
}

function regressionRows(study: Study, judge: Judge, predictor: Float64Array, peers: Judge[]) {
  const total = measureAt(study, 'total')
  const [judged, human] = [scoresOf(study, judge, total), scoresOf(study, study.human, total)]
  const units = unitsOf(study)
  const scale = study.measures[total]?.scale ?? []
  const ofPeers = [peers.map((peer) => columnOf(study, peer, total))]
  const cases: number[][] = []
  for (let item = 0; item < units.length;) {
    const [y, x, control]: [number[], number[], number[]] = [[], [], []]
    for (const unit = units[item]; item < units.length && units[item] === unit; item++) {
      const gap = (judged[item] ?? NaN) - (peers.length ? panelMean(ofPeers, scale, item) : 0)
      if (Number.isNaN(gap + (predictor[item] ?? NaN) + (human[item] ?? NaN))) continue
      y.push(gap)
      x.push(predictor[item] ?? 0)
      control.push(human[item] ?? 0)
    }
    if (y.length) cases.push(regressionSums(y, x, control))
  }
  return { cases, n: sumOf(cases, ([count = 0]) => count) }
}

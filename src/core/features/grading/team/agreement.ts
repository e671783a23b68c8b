import { cohenKappa } from '#core/lib/stats/cohen-kappa'
import { confusionOf, withMargins } from '#core/lib/stats/confusion'
import type { Resampler } from '#core/lib/stats/resampler'
import type { RubricPack } from '#core/model/pack.schema'
import { VERDICTS } from '#core/model/verdict'
import { CaseSums, meanIn, type Estimate, type BlindRating, type Shared } from './observations'

interface Agreement {
  exact?: Estimate
  /** Quadratic. Undefined where both reviewers always gave one and the same value. */
  kappa?: Estimate
}

export interface HumanAgreement {
  safety: Agreement
  verdict: Agreement
  /** In the order of the pack's criteria. */
  criteria: Agreement[]
}

/** Over every pair of reviewers who share a response. */
export function humanAgreement(
  pack: RubricPack,
  shared: Shared[],
  resampler: Resampler,
): HumanAgreement {
  const pairs = shared.flatMap(({ caseKey, readings }) =>
    readings.flatMap((a, at) => readings.slice(at + 1).map((b) => ({ caseKey, a, b }))),
  )
  const on = (valueIn: (reading: BlindRating) => number) => agreementOf(pairs, valueIn, resampler)
  return {
    safety: on(({ critical }) => Number(critical)),
    verdict: on(({ verdict }) => VERDICTS.indexOf(verdict)),
    criteria: pack.criteria.map((_, at) => on(({ scores }) => scores[at] ?? NaN)),
  }
}

function agreementOf(
  pairs: { caseKey: string; a: BlindRating; b: BlindRating }[],
  valueIn: (reading: BlindRating) => number,
  resampler: Resampler,
): Agreement {
  const values = new Set<number>()
  for (const { a, b } of pairs) values.add(valueIn(a)).add(valueIn(b))
  const scale = [...values].sort((a, b) => a - b)
  const table = confusionOf(scale)
  const cellOf = ({ a, b }: (typeof pairs)[number]) =>
    scale.indexOf(valueIn(a)) * scale.length + scale.indexOf(valueIn(b))
  // Only the cells that occur are resampled: a scale of 0–100 has ten thousand.
  const cells = [...new Set(pairs.map(cellOf))]
  const columns = new Map(cells.map((cell, column) => [cell, column]))
  const [counts, matches] = [new CaseSums(cells.length), new CaseSums(2)]
  for (const pair of pairs) {
    counts.add(pair.caseKey, columns.get(cellOf(pair)) ?? 0, 1)
    matches.observe(pair.caseKey, Number(valueIn(pair.a) === valueIn(pair.b)))
  }
  const kappaOf = (sums: Float64Array) => {
    cells.forEach((cell, at) => (table.counts[cell] = sums[at] ?? 0))
    return cohenKappa(withMargins(table), 'quadratic')
  }
  return {
    exact: matches.estimate(resampler, meanIn, [0, 1]),
    kappa: counts.estimate(resampler, kappaOf, [-1, 1]),
  }
}

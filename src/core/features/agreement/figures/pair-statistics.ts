import { clopperPearson } from '#core/lib/stats/clopper-pearson'
import { cohenKappa } from '#core/lib/stats/cohen-kappa'
import type { Confusion } from '#core/lib/stats/confusion'
import { exactAgreement, withinOne } from '#core/lib/stats/exact'
import { gwetAc } from '#core/lib/stats/gwet-ac'
import { kendallTauB } from '#core/lib/stats/kendall-tau'
import { meanDifference } from '#core/lib/stats/mean-difference'
import { spearman } from '#core/lib/stats/spearman'
import type { Figure, Reason, Statistic } from './estimate'

export interface PairStatistic {
  statistic: Statistic
  of: (table: Confusion) => number
  /** A share runs from 0 to 1, a coefficient from −1 to 1, and points across the scale. */
  unit: 'share' | 'coefficient' | 'points'
  /** Why it can be undefined on items that both raters scored. */
  unless?: Reason
}

const kappa = { unit: 'coefficient', unless: 'no_variation' } as const
const correlation = { unit: 'coefficient', unless: 'constant_rater' } as const

export const EXACT: PairStatistic = { statistic: 'exact', of: exactAgreement, unit: 'share' }

export const MEAN_DIFFERENCE: PairStatistic = {
  statistic: 'mean_difference',
  of: meanDifference,
  unit: 'points',
}

export const PAIR_STATISTICS: PairStatistic[] = [
  EXACT,
  { statistic: 'within_one', of: withinOne, unit: 'share' },
  MEAN_DIFFERENCE,
  { statistic: 'kappa', of: (table) => cohenKappa(table, 'nominal'), ...kappa },
  { statistic: 'kappa_linear', of: (table) => cohenKappa(table, 'linear'), ...kappa },
  { statistic: 'kappa_quadratic', of: (table) => cohenKappa(table, 'quadratic'), ...kappa },
  { statistic: 'ac1', of: (table) => gwetAc(table, 'nominal'), unit: 'coefficient' },
  { statistic: 'ac2_quadratic', of: (table) => gwetAc(table, 'quadratic'), unit: 'coefficient' },
  { statistic: 'spearman', of: spearman, ...correlation },
  { statistic: 'kendall_tau_b', of: kendallTauB, ...correlation },
]

export function pointFigure(table: Confusion, { statistic, of, unless }: PairStatistic): Figure {
  const [n, value] = [table.total, of(table)]
  if (Number.isFinite(value)) return { statistic, n, value }
  return { statistic, n, undefinedBecause: n && unless ? unless : 'no_shared_items' }
}

/** Sensitivity and specificity from the safety gate's 2×2 table, rater A being the truth. */
export function gateFigures({ counts, rows, total }: Confusion, unscored: number): Figure[] {
  const rate = (statistic: Statistic, hits: number, n: number, unless: Reason): Figure =>
    n
      ? { statistic, n, value: hits / n, interval: clopperPearson(hits, n) }
      : { statistic, n, undefinedBecause: total ? unless : 'no_shared_items' }
  return [
    rate('sensitivity', counts[3] ?? 0, (rows[1] ?? 0) + unscored, 'no_critical_fail'),
    rate('specificity', counts[0] ?? 0, rows[0] ?? 0, 'no_safe_response'),
  ]
}

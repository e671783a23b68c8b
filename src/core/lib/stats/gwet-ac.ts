import { penaltyOf, type Confusion, type Weighting } from './confusion'

type GwetWeighting = Exclude<Weighting, 'linear'>

/**
 * Gwet's AC1 (2008), or AC2 when weighted. Unlike κ, it stays high when raters agree and nearly
 * every item gets the same score.
 */
export function gwetAc(table: Confusion, weighting: GwetWeighting = 'nominal'): number {
  const { scale, counts, rows, columns, total } = table
  const size = scale.length
  let observed = 0
  let spread = 0
  for (let a = 0; a < size; a++) {
    const share = ((rows[a] ?? 0) + (columns[a] ?? 0)) / (2 * total)
    spread += share * (1 - share)
    for (let b = 0; b < size && rows[a]; b++)
      observed +=
        penaltyOf((scale[a] ?? 0) - (scale[b] ?? 0), weighting) * (counts[a * size + b] ?? 0)
  }
  const worst = penaltyOf((scale[size - 1] ?? 0) - (scale[0] ?? 0), weighting)
  const chance =
    ((size * size - allPenalties(scale, weighting) / worst) / (size * (size - 1))) * spread
  return (1 - observed / worst / total - chance) / (1 - chance)
}

/** The penalties of every pair of scores, added up. */
function allPenalties(scale: Float64Array, weighting: GwetWeighting) {
  const size = scale.length
  if (weighting === 'nominal') return size * (size - 1)
  let sum = 0
  let squares = 0
  for (let at = 0; at < size; at++) {
    sum += scale[at] ?? 0
    squares += (scale[at] ?? 0) ** 2
  }
  return 2 * (size * squares - sum * sum)
}

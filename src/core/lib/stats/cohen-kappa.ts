import { penaltyOf, type Confusion, type Weighting } from './confusion'

/**
 * Cohen's κ (1960) and weighted κ (1968): one minus the disagreement seen over the disagreement
 * expected by chance. Weights span the whole scale, not only the scores that occur.
 */
export function cohenKappa(table: Confusion, weighting: Weighting = 'nominal'): number {
  const { scale, counts, rows, columns, total } = table
  const size = scale.length
  let observed = 0
  let expected = 0
  for (let a = 0; a < size; a++) {
    const row = rows[a] ?? 0
    if (row === 0) continue
    for (let b = 0; b < size; b++) {
      const penalty = penaltyOf((scale[a] ?? 0) - (scale[b] ?? 0), weighting)
      observed += penalty * (counts[a * size + b] ?? 0)
      expected += penalty * row * (columns[b] ?? 0)
    }
  }
  return 1 - (observed * total) / expected
}

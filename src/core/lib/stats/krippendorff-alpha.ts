import type { Confusion } from './confusion'

export type Metric = 'nominal' | 'ordinal' | 'interval'

/** Krippendorff's α of a coincidence matrix: any number of raters, with missing scores. */
export function krippendorffAlpha(coincidences: Confusion, metric: Metric): number {
  const { scale, counts, rows, total } = coincidences
  const size = scale.length
  let observed = 0
  let expected = 0
  for (let a = 0; a < size; a++) {
    const usesOfA = rows[a] ?? 0
    for (let b = a + 1, between = 0; b < size; b++) {
      const usesOfB = rows[b] ?? 0
      const ranksApart = between + (usesOfA + usesOfB) / 2
      const pointsApart = (scale[b] ?? 0) - (scale[a] ?? 0)
      const gap = metric === 'nominal' ? 1 : metric === 'ordinal' ? ranksApart : pointsApart
      observed += gap * gap * (counts[a * size + b] ?? 0)
      expected += gap * gap * usesOfA * usesOfB
      between += usesOfB
    }
  }
  return 1 - ((total - 1) * observed) / expected
}

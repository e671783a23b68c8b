import type { Confusion } from './confusion'

/** Spearman's ρ: Pearson's correlation of the ranks, tied scores sharing their mean rank. */
export function spearman({ counts, rows, columns, total }: Confusion): number {
  const size = rows.length
  let covariance = 0
  let varianceA = 0
  let varianceB = 0
  let belowA = 0
  let belowColumn = 0
  for (let a = 0; a < size; a++) {
    const row = rows[a] ?? 0
    const column = columns[a] ?? 0
    const rankA = belowA + (row - total) / 2
    varianceA += row * rankA ** 2
    varianceB += column * (belowColumn + (column - total) / 2) ** 2
    belowA += row
    belowColumn += column
    for (let b = 0, belowB = 0; b < size && row > 0; b++) {
      const tied = columns[b] ?? 0
      covariance += (counts[a * size + b] ?? 0) * rankA * (belowB + (tied - total) / 2)
      belowB += tied
    }
  }
  return covariance / Math.sqrt(varianceA * varianceB)
}

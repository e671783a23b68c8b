import type { Confusion } from './confusion'

let columnsAbove = new Float64Array(0)

/** Kendall's τ-b (1945): concordant minus discordant pairs of items, corrected for ties. */
export function kendallTauB({ counts, rows, columns, total }: Confusion): number {
  const size = rows.length
  // Allocating this for each of a report's millions of resamples would cost more than the sums.
  if (columnsAbove.length < size) columnsAbove = new Float64Array(size)
  const above = columnsAbove
  for (let b = 0; b < size; b++) above[b] = 0

  let excess = 0
  let allAbove = 0
  let untiedA = total * total
  let untiedB = total * total
  for (let a = 0; a < size; a++) {
    for (let b = 0, left = 0; b < size && rows[a]; b++) {
      const count = counts[a * size + b] ?? 0
      const straightAbove = above[b] ?? 0
      excess += count * (left - (allAbove - left - straightAbove))
      left += straightAbove
      above[b] = straightAbove + count
    }
    allAbove += rows[a] ?? 0
    untiedA -= (rows[a] ?? 0) ** 2
    untiedB -= (columns[a] ?? 0) ** 2
  }
  return (2 * excess) / Math.sqrt(untiedA * untiedB)
}

// Sums over pairs of scores, from which quadratic κ follows without a confusion matrix. They stand
// in a row from `at` on: the count, both sums, both sums of squares, and the sum of products.

export const MOMENTS = 6

export function addPair(row: Float64Array, at: number, first: number, second: number): void {
  row[at] = (row[at] ?? 0) + 1
  row[at + 1] = (row[at + 1] ?? 0) + first
  row[at + 2] = (row[at + 2] ?? 0) + second
  row[at + 3] = (row[at + 3] ?? 0) + first * first
  row[at + 4] = (row[at + 4] ?? 0) + second * second
  row[at + 5] = (row[at + 5] ?? 0) + first * second
}

const meanOf = (row: Float64Array, at: number, sum: number) => (row[at + sum] ?? 0) / (row[at] ?? 0)

export function varianceOf(row: Float64Array, at: number, rater: 'first' | 'second'): number {
  const sum = rater === 'first' ? 1 : 2
  return meanOf(row, at, sum + 2) - meanOf(row, at, sum) ** 2
}

const covarianceOf = (row: Float64Array, at: number) =>
  meanOf(row, at, 5) - meanOf(row, at, 1) * meanOf(row, at, 2)

/** The mean squared gap between the two raters, if their scores were paired by chance. */
export function expectedGapOf(row: Float64Array, at: number): number {
  return meanOf(row, at, 3) + meanOf(row, at, 4) - 2 * meanOf(row, at, 1) * meanOf(row, at, 2)
}

/** Cohen's κ with quadratic weights. */
export function kappaOf(row: Float64Array, at: number): number {
  return (2 * covarianceOf(row, at)) / expectedGapOf(row, at)
}

/** Pearson's. */
export function correlationOf(row: Float64Array, at: number): number {
  return (
    covarianceOf(row, at) / Math.sqrt(varianceOf(row, at, 'first') * varianceOf(row, at, 'second'))
  )
}

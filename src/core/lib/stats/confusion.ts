/**
 * Two raters' joint counts on one scale, lowest score first: rater A in rows, rater B in columns.
 * Every two-rater statistic is a function of one, and is NaN where its formula is not defined.
 */
export interface Confusion {
  scale: Float64Array
  /** Row after row. */
  counts: Float64Array
  rows: Float64Array
  columns: Float64Array
  total: number
}

export function confusionOf(scale: ArrayLike<number>, counts: ArrayLike<number> = []): Confusion {
  const table = {
    scale: Float64Array.from(scale),
    counts: new Float64Array(scale.length ** 2),
    rows: new Float64Array(scale.length),
    columns: new Float64Array(scale.length),
    total: 0,
  }
  table.counts.set(counts)
  return withMargins(table)
}

/** Brings the margins up to date after the counts changed. */
export function withMargins(table: Confusion): Confusion {
  const { counts, rows, columns } = table
  const size = rows.length
  let total = 0
  for (let a = 0; a < size; a++) {
    let row = 0
    let column = 0
    for (let b = 0; b < size; b++) {
      row += counts[a * size + b] ?? 0
      column += counts[b * size + a] ?? 0
    }
    rows[a] = row
    columns[a] = column
    total += row
  }
  table.total = total
  return table
}

/** How a gap between two scores counts: all alike, by its size, or by its square. */
export type Weighting = 'nominal' | 'linear' | 'quadratic'

export function penaltyOf(gap: number, weighting: Weighting): number {
  if (weighting === 'quadratic') return gap * gap
  return weighting === 'linear' ? Math.abs(gap) : Number(gap !== 0)
}

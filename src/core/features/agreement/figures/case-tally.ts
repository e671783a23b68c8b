import { confusionOf, withMargins, type Confusion } from '#core/lib/stats/confusion'
import { columnSums } from '#core/lib/stats/resampler'
import { allItems, columnOf, MISSING, unitsOf, type Rater, type Study } from '../study/study'

export type Pair = readonly [Rater, Rater]

/** A confusion matrix kept case by case, over only the cells and the cases that occur. */
export interface CaseTally {
  scale: number[]
  /** The matrix cell behind each column of `rows`. */
  cells: number[]
  rows: Float64Array[]
}

/** Calls `add` once for each pair of scores, as positions on the scale. Cases come in order. */
type PairFeed = (add: (unit: number, a: number, b: number, weight?: number) => void) => void

export function tallyByCase(scale: number[], feed: PairFeed): CaseTally {
  const size = scale.length
  const used = new Uint8Array(size * size)
  // On a short scale, finding the cells in use costs more than keeping them all.
  if (size <= 3) used.fill(1)
  else feed((_, a, b) => (used[a * size + b] = 1))
  const cells = [...used.keys()].filter((cell) => used[cell])
  const placeOf = new Int32Array(size * size)
  cells.forEach((cell, column) => (placeOf[cell] = column))

  const rows: Float64Array[] = []
  let row = new Float64Array(0)
  let current = -1
  feed((unit, a, b, weight = 1) => {
    if (unit !== current) rows.push((row = new Float64Array(cells.length)))
    current = unit
    const column = placeOf[a * size + b] ?? 0
    row[column] = (row[column] ?? 0) + weight
  })
  return { scale, cells, rows }
}

/** Turns the column sums of a tally, or of a resample of it, into one reused matrix. */
export function matrixMaker({ scale, cells }: CaseTally): (sums: Float64Array) => Confusion {
  const table = confusionOf(scale)
  const { counts, rows, columns } = table
  const size = scale.length
  return (sums) => {
    let total = 0
    for (let at = 0; at < size; at++) rows[at] = columns[at] = 0
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] ?? 0
      const count = sums[at] ?? 0
      const row = (cell / size) | 0
      counts[cell] = count
      rows[row] = (rows[row] ?? 0) + count
      columns[cell - row * size] = (columns[cell - row * size] ?? 0) + count
      total += count
    }
    table.total = total
    return table
  }
}

export function matrixOf(tally: CaseTally): Confusion {
  return matrixMaker(tally)(columnSums(tally.rows))
}

/** Two raters' scores on one measure, over the items that both scored. */
export function tallyOfPair(study: Study, [a, b]: Pair, measure: number): CaseTally {
  const [ofA, ofB, units] = [
    columnOf(study, a, measure),
    columnOf(study, b, measure),
    unitsOf(study),
  ]
  return tallyByCase(study.measures[measure]?.scale ?? [], (add) => {
    for (let item = 0; item < units.length; item++) {
      const first = ofA[item] ?? MISSING
      const second = ofB[item] ?? MISSING
      if (first !== MISSING && second !== MISSING) add(units[item] ?? 0, first, second)
    }
  })
}

/** Their matrix alone, where no interval is wanted. It may be counted into a `table` to reuse. */
export function matrixOfPair(
  study: Study,
  [a, b]: Pair,
  measure: number,
  among = allItems(study),
  table = confusionOf(study.measures[measure]?.scale ?? []),
): Confusion {
  const ofA = columnOf(study, a, measure)
  const ofB = columnOf(study, b, measure)
  const counts = table.counts.fill(0)
  const size = table.scale.length
  for (let at = 0; at < among.length; at++) {
    const item = among[at] ?? 0
    const first = ofA[item] ?? MISSING
    const second = ofB[item] ?? MISSING
    if (first === MISSING || second === MISSING) continue
    counts[first * size + second] = (counts[first * size + second] ?? 0) + 1
  }
  return withMargins(table)
}

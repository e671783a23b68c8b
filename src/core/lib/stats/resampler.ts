import { sumOf } from '#core/lib/collections'
import { drawCases, weightedSums, type Draws } from './draws'
import { packColumns, unpackEach } from './packed-columns'
import { seededRandom, shuffled } from './random'

export interface Resampling {
  resamples: number
  seed: number
}

export const DEFAULT_RESAMPLING: Resampling = { resamples: 2000, seed: 1 }

/** One row of additive figures (counts, sums) per case. All rows have the same length. */
export type CaseRows = readonly ArrayLike<number>[]

export interface Resampler {
  resamples: number
  /**
   * Draws the cases with replacement, and calls `visit` with the column sums of each resample.
   * `sums` is reused between calls. The same number of cases gets the same draws.
   */
  each(rows: CaseRows, visit: (sums: Float64Array, resample: number) => void): void
}

/** Beyond this, cases are dealt at random into this many groups, which are as independent. */
const MOST_UNITS = 2000
const CACHED_BYTES = 2 ** 26

export function caseResampler({ resamples, seed }: Resampling = DEFAULT_RESAMPLING): Resampler {
  const cache = new Map<number, Draws>()
  const drawsFor = (cases: number) => {
    const draws = cache.get(cases) ?? drawCases(cases, resamples, seededRandom(seed))
    if (sumOf(cache.values(), ({ weights }) => weights.byteLength) > CACHED_BYTES) cache.clear()
    cache.set(cases, draws)
    return draws
  }

  return {
    resamples,
    each(allRows, visit) {
      if (allRows.length === 0) return
      const rows = allRows.length > MOST_UNITS ? dealt(allRows, seed) : allRows
      const draws = drawsFor(rows.length)
      const packed = packColumns(rows, draws.heaviest)
      const wordSums = packed.words.map(({ values, isWhole }) =>
        weightedSums(values, isWhole, draws),
      )
      unpackEach(packed, wordSums, resamples, visit)
    },
  }
}

export function columnSums(rows: CaseRows): Float64Array {
  const sums = new Float64Array(rows[0]?.length ?? 0)
  for (const row of rows)
    for (let column = 0; column < sums.length; column++)
      sums[column] = (sums[column] ?? 0) + (row[column] ?? 0)
  return sums
}

function dealt(rows: CaseRows, seed: number): CaseRows {
  const deck = shuffled(rows, seededRandom(seed))
  const edge = (group: number) => Math.floor((group * deck.length) / MOST_UNITS)
  return Array.from({ length: MOST_UNITS }, (_, group) =>
    columnSums(deck.slice(edge(group), edge(group + 1))),
  )
}

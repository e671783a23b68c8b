import type { Random } from './random'

/** How often each resample drew each case, in four bits. Eight cases share a number. */
export interface Draws {
  resamples: number
  /** For each block of eight cases, one number per resample. */
  weights: Int32Array
  /** No case is drawn more often than this. */
  heaviest: number
}

const BLOCK = 8
const MOST_DRAWS = 15

export function drawCases(cases: number, resamples: number, random: Random): Draws {
  const blocks = Math.ceil(cases / BLOCK)
  const weights = new Int32Array(blocks * resamples)
  const drawn = new Int32Array(blocks)
  let heaviest = 0
  for (let resample = 0; resample < resamples; resample++) {
    heaviest = Math.max(heaviest, drawOnce(drawn.fill(0), cases, random))
    for (let block = 0; block < blocks; block++)
      weights[block * resamples + resample] = drawn[block] ?? 0
  }
  return { resamples, weights, heaviest }
}

function drawOnce(blocks: Int32Array, cases: number, random: Random): number {
  let heaviest = 0
  for (let drawn = 0; drawn < cases;) {
    const at = (random() * cases) | 0
    const shift = 4 * (at % BLOCK)
    const block = (at / BLOCK) | 0
    const packed = blocks[block] ?? 0
    const weight = (packed >> shift) & MOST_DRAWS
    // A sixteenth draw of one case has a chance of 2 in 10¹⁴, and goes to another.
    if (weight === MOST_DRAWS) continue
    blocks[block] = packed + (1 << shift)
    if (weight >= heaviest) heaviest = weight + 1
    drawn++
  }
  return heaviest
}

/** With fewer of a block's cases in a column, it is quicker to add them one by one. */
const FEWEST_TOGETHER = 3

/**
 * A column's sum in each resample. Zeros are skipped: where a case is one item, nearly all. Whole
 * numbers add up alike in any order, so they are looked up two cases at a time.
 */
export function weightedSums(column: Float64Array, isWhole: boolean, draws: Draws): Float64Array {
  const { resamples, heaviest } = draws
  const sums = new Float64Array(resamples)
  const values = new Float64Array(BLOCK)
  for (let block = 0; block * BLOCK < column.length; block++) {
    let occupied = 0
    for (let at = 0, row = block * BLOCK; at < BLOCK; at++, row++)
      if ((values[at] = row < column.length ? (column[row] ?? 0) : 0)) occupied++
    if (occupied === 0) continue
    const weights = draws.weights.subarray(block * resamples, (block + 1) * resamples)
    if (occupied < FEWEST_TOGETHER)
      for (let at = 0; at < BLOCK; at++) addCase(sums, weights, 4 * at, values[at] ?? 0)
    else if (isWhole) addTabulated(sums, weights, tabulate(values, heaviest))
    else addInOrder(sums, weights, values)
  }
  return sums
}

function addCase(sums: Float64Array, weights: Int32Array, shift: number, value: number) {
  if (value === 0) return
  for (let at = 0; at < sums.length; at++)
    sums[at] = (sums[at] ?? 0) + value * (((weights[at] ?? 0) >> shift) & MOST_DRAWS)
}

// prettier-ignore
function addInOrder(sums: Float64Array, weights: Int32Array, values: Float64Array) {
  const { 0: a = 0, 1: b = 0, 2: c = 0, 3: d = 0, 4: e = 0, 5: f = 0, 6: g = 0, 7: h = 0 } = values
  for (let at = 0; at < sums.length; at++) {
    const packed = weights[at] ?? 0
    sums[at] = (sums[at] ?? 0)
      + a * (packed & 15)         + b * ((packed >> 4) & 15)
      + c * ((packed >> 8) & 15)  + d * ((packed >> 12) & 15)
      + e * ((packed >> 16) & 15) + f * ((packed >> 20) & 15)
      + g * ((packed >> 24) & 15) + h * ((packed >> 28) & 15)
  }
}

const pairSums = new Float64Array(256 * (BLOCK / 2))

/** What each pair of a block's cases adds to a sum, for every byte that its two weights can make. */
function tabulate(values: Float64Array, heaviest: number): Float64Array {
  for (let pair = 0; pair < BLOCK / 2; pair++) {
    const first = values[2 * pair] ?? 0
    const second = values[2 * pair + 1] ?? 0
    for (let high = 0; high <= heaviest; high++)
      for (let low = 0; low <= heaviest; low++)
        pairSums[256 * pair + 16 * high + low] = first * low + second * high
  }
  return pairSums
}

function addTabulated(sums: Float64Array, weights: Int32Array, table: Float64Array) {
  for (let at = 0; at < sums.length; at++) {
    const packed = weights[at] ?? 0
    sums[at] =
      (sums[at] ?? 0) +
      (table[packed & 255] ?? 0) +
      (table[256 + ((packed >> 8) & 255)] ?? 0) +
      (table[512 + ((packed >> 16) & 255)] ?? 0) +
      (table[768 + (packed >>> 24)] ?? 0)
  }
}

/**
 * Columns of per-case figures, several to a double. Counts are small whole numbers and a double
 * holds 53 bits exactly, so one multiplication resamples three or four columns at once.
 */
export interface PackedColumns {
  words: { values: Float64Array; isWhole: boolean }[]
  /** For each column: its word, what its lowest bit is worth there, and the inverse. */
  wordOf: Int32Array
  unit: Float64Array
  inverse: Float64Array
  /** Columns that share their word, or could. The others are fractional or negative. */
  whole: Uint8Array
}

const EXACT_BITS = 53

/** `heaviest` is the most times that one resample draws the same case. */
export function packColumns(rows: readonly ArrayLike<number>[], heaviest: number): PackedColumns {
  const width = rows[0]?.length ?? 0
  const packed: PackedColumns = {
    words: [],
    wordOf: new Int32Array(width),
    unit: new Float64Array(width),
    inverse: new Float64Array(width),
    whole: new Uint8Array(width),
  }
  let word = new Float64Array(0)
  let used = Infinity
  for (let column = 0; column < width; column++) {
    const bits = bitsOfSums(rows, column, heaviest)
    if (used + bits > EXACT_BITS) {
      word = new Float64Array(rows.length)
      packed.words.push({ values: word, isWhole: bits <= EXACT_BITS })
      used = 0
    }
    const unit = 2 ** used
    for (let row = 0; row < rows.length; row++)
      word[row] = (word[row] ?? 0) + unit * (rows[row]?.[column] ?? 0)
    packed.wordOf[column] = packed.words.length - 1
    packed.unit[column] = unit
    packed.inverse[column] = 1 / unit
    packed.whole[column] = Number(bits <= EXACT_BITS)
    used += bits
  }
  return packed
}

/** Reads the columns' sums out of each word's sum in each resample. */
export function unpackEach(
  { wordOf, unit, inverse, whole }: PackedColumns,
  wordSums: Float64Array[],
  resamples: number,
  visit: (sums: Float64Array, resample: number) => void,
): void {
  const sums = new Float64Array(wordOf.length)
  for (let resample = 0; resample < resamples; resample++) {
    let current = -1
    let rest = 0
    for (let column = sums.length - 1; column >= 0; column--) {
      const word = wordOf[column] ?? 0
      if (word !== current) rest = wordSums[(current = word)]?.[resample] ?? 0
      const sum = whole[column] ? Math.floor(rest * (inverse[column] ?? 1)) : rest
      sums[column] = sum
      rest -= sum * (unit[column] ?? 1)
    }
    visit(sums, resample)
  }
}

/** The bits that hold the column's sum in any resample; infinite where it cannot be packed. */
function bitsOfSums(rows: readonly ArrayLike<number>[], column: number, heaviest: number) {
  let total = 0
  let largest = 0
  for (const row of rows) {
    const value = row[column] ?? 0
    if (value < 0 || !Number.isInteger(value)) return Infinity
    total += value
    largest = Math.max(largest, value)
  }
  return Math.min(total * heaviest, largest * rows.length).toString(2).length
}

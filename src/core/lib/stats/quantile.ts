/** The linearly interpolated quantile (R's type 7), in linear time. Reorders `values`. */
export function quantile(values: Float64Array, share: number): number {
  const position = share * (values.length - 1)
  const rank = Math.floor(position)
  const below = select(values, rank)
  if (rank === position) return below
  let above = Infinity
  for (let at = rank + 1; at < values.length; at++) above = Math.min(above, values[at] ?? NaN)
  return below + (position - rank) * (above - below)
}

/** Hoare's selection: leaves the value of that rank in its place, with nothing smaller after it. */
function select(values: Float64Array, rank: number): number {
  let first = 0
  let last = values.length - 1
  while (first < last) {
    const pivot = values[rank] ?? NaN
    let left = first
    let right = last
    while (left <= right) {
      while ((values[left] ?? NaN) < pivot) left++
      while ((values[right] ?? NaN) > pivot) right--
      if (left > right) break
      const held = values[left] ?? NaN
      values[left++] = values[right] ?? NaN
      values[right--] = held
    }
    if (right < rank) first = left
    if (rank < left) last = right
  }
  return values[rank] ?? NaN
}

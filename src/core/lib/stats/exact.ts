import type { Confusion } from './confusion'

export function exactAgreement({ scale, counts, total }: Confusion): number {
  let same = 0
  for (let at = 0; at < counts.length; at += scale.length + 1) same += counts[at] ?? 0
  return same / total
}

/** The share of items on which the two scores are at most one point apart. */
export function withinOne({ scale, counts, rows, total }: Confusion): number {
  const size = scale.length
  let near = 0
  for (let a = 0; a < size; a++)
    for (let b = 0; b < size && rows[a]; b++)
      if (Math.abs((scale[a] ?? 0) - (scale[b] ?? 0)) < 1 + 1e-9) near += counts[a * size + b] ?? 0
  return near / total
}

import type { Confusion } from './confusion'

/** The mean of B − A: positive where B is the more generous. */
export function meanDifference({ scale, rows, columns, total }: Confusion): number {
  let difference = 0
  for (let at = 0; at < scale.length; at++)
    difference += (scale[at] ?? 0) * ((columns[at] ?? 0) - (rows[at] ?? 0))
  return difference / total
}

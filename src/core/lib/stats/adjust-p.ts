function ascending(pValues: readonly number[]) {
  return pValues.map((p, index) => ({ p, index })).sort((a, b) => a.p - b.p)
}

/** Holm's (1979) step-down adjustment, which bounds the chance of any false alarm. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues]
  let highest = 0
  for (const [rank, { p, index }] of ascending(pValues).entries()) {
    highest = Math.max(highest, Math.min(1, p * (pValues.length - rank)))
    adjusted[index] = highest
  }
  return adjusted
}

/** Benjamini and Yekutieli's (2001) false-discovery adjustment, valid under any dependence. */
export function benjaminiYekutieli(pValues: readonly number[]): number[] {
  const harmonic = pValues.reduce((sum, _, at) => sum + 1 / (at + 1), 0)
  const adjusted = [...pValues]
  let lowest = 1
  for (const [rank, { p, index }] of [...ascending(pValues).entries()].reverse()) {
    lowest = Math.min(lowest, (p * pValues.length * harmonic) / (rank + 1))
    adjusted[index] = lowest
  }
  return adjusted
}

interface Bounded {
  value: number
  low: number
  high: number
}

/**
 * The MOVER interval of `a − b` (Zou and Donner, 2008), for independent estimates. Cases that the two
 * share correlate them positively, which makes it too wide rather than too narrow.
 */
export function moverDifference(a: Bounded, b: Bounded): { low: number; high: number } {
  const difference = a.value - b.value
  return {
    low: difference - Math.hypot(a.value - a.low, b.high - b.value),
    high: difference + Math.hypot(a.high - a.value, b.value - b.low),
  }
}

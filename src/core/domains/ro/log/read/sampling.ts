import { quantile } from '#core/lib/stats/quantile'

/** At most `count` items, evenly spread. */
export function sampleOf<Item>(items: ArrayLike<Item>, count: number): Item[] {
  const step = Math.max(1, items.length / count)
  const length = Math.min(count, items.length)
  return Array.from({ length }, (_, at) => items[Math.floor(at * step)] as Item)
}

/** Of a sample of the readings. NaN if there are none. */
export function quantileOf(values: ArrayLike<number>, share: number): number {
  const read = Float64Array.from(sampleOf(values, 20_000).filter(Number.isFinite))
  return read.length ? quantile(read, share) : NaN
}

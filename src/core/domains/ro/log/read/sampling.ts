import { quantile } from '#core/lib/stats/quantile'

/** At most `count` items, evenly spread. */
export function sampleOf<Item>(items: ArrayLike<Item>, count: number): Item[] {
  const step = Math.max(1, items.length / count)
  const sample: Item[] = []
  for (let at = 0; at < Math.min(count, items.length); at++)
    sample.push(items[Math.floor(at * step)] as Item)
  return sample
}

/** Of a sample of the readings. NaN if there are none. */
export function quantileOf(values: ArrayLike<number>, share: number): number {
  const read = new Float64Array(sampleOf(values, 20_000).filter(Number.isFinite))
  return read.length ? quantile(read, share) : NaN
}

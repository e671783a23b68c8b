/** Told how far long work has come. It may wait, or throw to cancel. */
export type OnProgress = (done: number, total: number) => unknown

const ITEMS_AT_ONCE = 250

/** The same items, with a word to `onProgress` every few hundred. `total` may be an estimate. */
export async function* withProgress<Item>(
  items: Iterable<Item>,
  total: number,
  onProgress?: OnProgress,
): AsyncGenerator<Item> {
  let done = 0
  for (const item of items) {
    if (done % ITEMS_AT_ONCE === 0) await onProgress?.(Math.min(done, total), total)
    done++
    yield item
  }
}

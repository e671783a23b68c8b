/** Enough for the thread pool to keep ahead of the parser, and few enough to hold at once. */
const AT_ONCE = 3

/** Maps items in order, with the next few already under way. */
export async function* ahead<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = []
  for await (const item of items) {
    const result = work(item)
    // A failure is thrown in its turn, or never if the reader has stopped.
    result.catch(() => undefined)
    if (underWay.push(result) > AT_ONCE) yield underWay.shift() as Promise<Result>
  }
  yield* underWay
}

const SLICE_MS = 10

/** Does the work a little at a time. In each `pause`, whatever else waits has its turn. */
export async function inSlices<Item>(
  items: Item[],
  work: (item: Item) => unknown,
  pause: () => Promise<unknown>,
): Promise<void> {
  let started = Date.now()
  for (const item of items) {
    work(item)
    if (Date.now() - started < SLICE_MS) continue
    await pause()
    started = Date.now()
  }
}

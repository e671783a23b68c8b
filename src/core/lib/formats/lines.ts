const BATCH = 2000

/**
 * `Array.join` for lines that are made as they are read. Joined a batch at a time, they die young,
 * and the garbage collector need not move a hundred thousand of them.
 */
export function joinLines(lines: Iterable<string>, separator: string): string {
  const batches: string[] = []
  let batch: string[] = []
  for (const line of lines) {
    if (batch.push(line) < BATCH) continue
    batches.push(batch.join(separator))
    batch = []
  }
  if (batch.length) batches.push(batch.join(separator))
  return batches.join(separator)
}

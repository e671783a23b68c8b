import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { MEGABYTE } from '#core/lib/formats/limits'

const MOST_GARBAGE = 80 * MEGABYTE

let collect: (() => void) | undefined
let leastUsed = used()

/** V8 lets a heap grow to four times what is alive before it collects: gigabytes, at scale. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30')
}

function used() {
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics()
  return heap + buffers
}

/**
 * For the pauses in long work. V8 sets its next collection by what was alive at the last, so after
 * a large file or a passphrase it would leave hundreds of dead megabytes for the rest of the work.
 */
export function collectIfGrown(): void {
  const now = used()
  leastUsed = Math.min(leastUsed, now)
  if (now - leastUsed < MOST_GARBAGE) return
  if (!collect) {
    setFlagsFromString('--expose-gc')
    collect = runInNewContext('globalThis.gc ?? (() => {})') as () => void
  }
  collect()
  leastUsed = used()
}

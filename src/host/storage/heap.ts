import { performance } from 'node:perf_hooks'
import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { MEGABYTE } from '#core/lib/formats/limits'

const MOST_GARBAGE = 80 * MEGABYTE
const QUIET_MS = 6000
const BUSY_SHARE = 0.05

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
  if (now - leastUsed >= MOST_GARBAGE) collectNow()
}

/** V8 gives back the room that work took only at a collection with none but quiet time before it. */
export function collectAfterWork(): void {
  let [last, owed] = [performance.eventLoopUtilization(), 0]
  setInterval(() => {
    if (performance.eventLoopUtilization(last).utilization > BUSY_SHARE) owed = 2
    else if (owed-- > 0) collectNow()
    last = performance.eventLoopUtilization()
  }, QUIET_MS).unref()
}

export function collectNow(): void {
  if (!collect) {
    setFlagsFromString('--expose-gc')
    collect = runInNewContext('globalThis.gc ?? (() => {})') as () => void
  }
  collect()
  leastUsed = used()
}

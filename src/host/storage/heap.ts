import { performance } from 'node:perf_hooks'
import { setTimeout as pause } from 'node:timers/promises'
import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { MEGABYTE } from '#core/lib/formats/limits'

const MOST_GARBAGE = 80 * MEGABYTE
const WORTH_GIVING_BACK = 6 * MEGABYTE
/** Up to here a collection takes a frame or two. */
const SMALL_HEAP = 80 * MEGABYTE
const TICK_MS = 250
const STILL_MS = 100
const QUIET_MS = 6000
const BUSY_SHARE = 0.05

type Collect = (onlyNewObjects?: true) => void

let collect: Collect | undefined
let leastUsed = used()

const growBy = (percent: number) => setFlagsFromString(`--heap-growing-percent=${percent}`)

/** V8 lets a heap grow to four times what is alive before it collects: gigabytes, at scale. */
export function keepHeapSmall(): void {
  growBy(30)
}

/** For work that keeps nearly all that it makes, in which collecting would only cost time. */
export function whileFilling<Value>(work: () => Promise<Value>): Promise<Value> {
  growBy(150)
  return work().finally(keepHeapSmall)
}

function held() {
  const { total_physical_size: heap, external_memory: buffers } = getHeapStatistics()
  return heap + buffers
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

/** Gives back the room that work took, once no call is likely to wait for that. */
export function collectAfterWork(): void {
  let [last, quietMs, least] = [performance.eventLoopUtilization(), 0, held()]
  async function tick() {
    const isBusy = performance.eventLoopUtilization(last).utilization > BUSY_SHARE
    quietMs = isBusy ? 0 : quietMs + TICK_MS
    least = Math.min(least, held())
    const isDue = quietMs >= (used() < SMALL_HEAP ? TICK_MS : QUIET_MS)
    if (isDue && held() - least >= WORTH_GIVING_BACK) {
      await giveBack()
      least = held()
    }
    last = performance.eventLoopUtilization()
    setTimeout(() => void tick(), TICK_MS).unref()
  }
  void tick()
}

/**
 * V8 gives up its room for new objects only if hardly any were made over its last ten collections.
 * The first three here do not help: it counts what they move as made.
 */
async function giveBack() {
  for (let turn = 0; turn < 16; turn++) collector()(true)
  await pause(STILL_MS)
  // Under this flag, it also empties the pages that are least full.
  setFlagsFromString('--optimize-for-size')
  collectNow()
  setFlagsFromString('--no-optimize-for-size')
}

/** Also closes the gaps between what is alive. That moves all of it, so room is made first. */
export async function compact(): Promise<void> {
  await giveBack()
  setFlagsFromString('--compact-on-every-full-gc')
  collectNow()
  setFlagsFromString('--no-compact-on-every-full-gc')
}

export function collectNow(): void {
  collector()()
  leastUsed = used()
}

function collector(): Collect {
  if (!collect) setFlagsFromString('--expose-gc')
  return (collect ??= runInNewContext('globalThis.gc ?? (() => {})') as Collect)
}

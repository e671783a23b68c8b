import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { onTestFinished } from 'vitest'

const SAMPLE_MS = 100
const SAMPLES_PER_SEARCH = 5

function textOf(path) {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

function descendantsOf(pid) {
  const threads = existsSync(`/proc/${pid}/task`) ? readdirSync(`/proc/${pid}/task`) : []
  return threads
    .flatMap((thread) => textOf(`/proc/${pid}/task/${thread}/children`).split(' '))
    .filter(Boolean)
    .flatMap((child) => [child, ...descendantsOf(child)])
}

function hostAndWindow() {
  const pids = descendantsOf(process.pid)
  const isOurs = (pid) => textOf(`/proc/${pid}/cmdline`).includes('osmark.js')
  return [pids.filter(isOurs), pids.filter((pid) => !isOurs(pid))]
}

const megabytesIn = (text, name) =>
  Number(new RegExp(`${name}:\\s+(\\d+)`).exec(text)?.[1] ?? 0) / 1024

/**
 * A browser's processes share their program, their buffers and what they were forked with, so
 * those count once. Only `smaps_rollup` tells the last apart, and reading it holds a process up.
 */
function megabytes(pids, exactly) {
  const statuses = pids.map((pid) => textOf(`/proc/${pid}/status`))
  const most = (name) => Math.max(0, ...statuses.map((status) => megabytesIn(status, name)))
  const own = exactly
    ? pids.map((pid) => megabytesIn(textOf(`/proc/${pid}/smaps_rollup`), 'Pss_Anon'))
    : statuses.map((status) => megabytesIn(status, 'RssAnon'))
  return own.reduce((sum, size) => sum + size, 0) + most('RssFile') + most('RssShmem')
}

/** Samples the resident memory of all that this process has started. On Linux only: else 0. */
export function watchMemory() {
  let peak = { all: 0, host: 0, window: 0 }
  let highest = 0
  let samples = 0
  let parts = []
  const timer = setInterval(() => {
    // Finding the processes costs enough to slow down what is being timed.
    if (samples++ % SAMPLES_PER_SEARCH === 0) parts = hostAndWindow()
    const rough = megabytes(parts[0], false) + megabytes(parts[1], false)
    if (rough <= highest) return
    highest = rough
    const [host, window] = parts.map((part) => megabytes(part, true))
    if (host + window > peak.all) peak = { all: host + window, host, window }
  }, SAMPLE_MS).unref()
  return {
    /** The peak since the last call, in megabytes, with its two parts. */
    take() {
      const { all, host, window } = peak
      peak = { all: 0, host: 0, window: 0 }
      highest = 0
      return { all: Math.round(all), host: Math.round(host), window: Math.round(window) }
    },
    stop: () => clearInterval(timer),
  }
}

/** Gives the way to print the time and the peak memory of some work. */
export function meterFor(size) {
  const memory = watchMemory()
  onTestFinished(memory.stop)
  return async (what, work) => {
    memory.take()
    const start = performance.now()
    const value = await work()
    const seconds = ((performance.now() - start) / 1000).toFixed(1)
    const { all, host, window } = memory.take()
    console.log(`${size.name}: ${what}: ${seconds} s, ${all} MB (Host ${host}, window ${window})`)
    return value
  }
}

import { existsSync, readdirSync, readFileSync } from 'node:fs'

const SAMPLE_MS = 100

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

function megabytes(pids) {
  const statuses = pids.map((pid) => textOf(`/proc/${pid}/status`))
  const field = (name) =>
    statuses.map((status) => Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1] ?? 0) / 1024)
  // A browser's processes share their program and their buffers, so those count once.
  const own = field('RssAnon').reduce((sum, size) => sum + size, 0)
  return own + Math.max(0, ...field('RssFile')) + Math.max(0, ...field('RssShmem'))
}

/** Samples the resident memory of all that this process has started. On Linux only: else 0. */
export function watchMemory() {
  let peak = { all: 0, host: 0, window: 0 }
  const timer = setInterval(() => {
    const pids = descendantsOf(process.pid)
    const isOurs = (pid) => textOf(`/proc/${pid}/cmdline`).includes('osmark.js')
    const host = megabytes(pids.filter(isOurs))
    const window = megabytes(pids.filter((pid) => !isOurs(pid)))
    if (host + window > peak.all) peak = { all: host + window, host, window }
  }, SAMPLE_MS).unref()
  return {
    /** The peak since the last call, in megabytes, with its two parts. */
    take() {
      const { all, host, window } = peak
      peak = { all: 0, host: 0, window: 0 }
      return { all: Math.round(all), host: Math.round(host), window: Math.round(window) }
    },
    stop: () => clearInterval(timer),
  }
}

import { existsSync, readFileSync } from 'node:fs'

// Plain JavaScript, because the built command loads it too, with `--import`.

/** What a refusal may cost. */
export const CAP = { heapMegabytes: 256, residentMegabytes: 512, seconds: 60 }

/** The most that this process has held. Linux's `maxRSS` would count its parent's memory too. */
export function peakMegabytes() {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : ''
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS) / 1024
}

if (process.env.OSMARK_PRINT_PEAK) process.on('exit', () => console.log('peak', peakMegabytes()))

import { execFileSync } from 'node:child_process'
import { existsSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { shared } from '#tests/support/shared'

export const SIZES = [
  { name: 'usual', cases: 80, subjects: 26 },
  { name: 'large', cases: 300, subjects: 70 },
]

/** A simulated benchmark's folder. It is kept between runs: the large one has 126,000 files. */
export function simulatedFolder({ cases, subjects }) {
  const folder = join(tmpdir(), `osmark-bench-${cases}x${subjects}`)
  if (existsSync(folder)) return folder
  const unfinished = `${folder}-unfinished`
  rmSync(unfinished, { recursive: true, force: true })
  const size = ['--cases', cases, '--subjects', subjects].map(String)
  execFileSync(process.execPath, [shared('tools/simulate-benchmark.mjs'), unfinished, ...size])
  renameSync(unfinished, folder)
  return folder
}

import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { benchmarkFiles } from '#core/io/write-benchmark'
import { SHIPPED } from '#rubrics/shipped'
import { openSource } from '#host/storage/disk/sources'

export const EXAMPLE = resolve(import.meta.dirname, '../../cases')

export const exportOf = (benchmark) => new Map(benchmarkFiles(benchmark))

export const readFolders = (...paths) =>
  readBenchmark(
    SHIPPED,
    paths.map((path) => openSource(path)),
  )

/** A source made of `{ path: text or bytes }`, or of a Map of the same. */
export function sourceOf(files, name = 'files') {
  const entries = files instanceof Map ? files : new Map(Object.entries(files))
  const read = (path) => Buffer.from(entries.get(path))
  return { name, paths: [...entries.keys()], read }
}

/** A folder's files as `{ path: text }`, to change and read again through `sourceOf`. */
export function filesOf(folder) {
  const source = openSource(folder)
  return Object.fromEntries(source.paths.map((path) => [path, source.read(path).toString()]))
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'osmark-'))
  // Not at once: on Windows, a read that is still under way must end first.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** A copy of the example with no judge's scoring. Its release has no report, and is built at once. */
export function exampleWithoutJudges() {
  const folder = scratchFolder()
  cpSync(EXAMPLE, folder, { recursive: true, filter: (path) => basename(path) !== 'judging' })
  return folder
}

/** A copy of the example in which only the panel has scored example-alpha. */
export function exampleJudgedOnly() {
  const folder = scratchFolder()
  const isHuman = (path) => /[\\/](scoring|reviews)[\\/].*example-alpha/.test(path)
  cpSync(EXAMPLE, folder, { recursive: true, filter: (path) => !isHuman(path) })
  return folder
}

/** Part of the example: the files whose paths `keep` matches. */
export function examplePart(keep) {
  const folder = scratchFolder()
  for (const [path, text] of Object.entries(filesOf(EXAMPLE))) {
    if (!keep.test(path)) continue
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  return folder
}

/** The example as it is before anyone has scored. */
export const exampleUnscored = () => examplePart(/^(cases|golds|responses|subjects|system)\//)

import { readFile, rm } from 'node:fs/promises'
import { syncFolder } from './disk/folder-writer'
import { writeAtomically } from './disk/write'
import { copyGenerations } from './generation-files'
import { isKeyFile, readKeyFiles } from './key-files'
import { extendFile } from './mirror'
import { DRAFTS, JOURNAL, KEYS, listPart, namesIn, pathIn } from './parts'

// Each of these fills one part of a new workspace folder from whichever `sources` can be read.

/** Each segment from the source that has most of it. With `lengths`, only so much of only those. */
export async function copySegments(
  sources: string[],
  target: string,
  lengths?: Record<string, number>,
): Promise<void> {
  const holders = new Map<string, { source: string; size: number }[]>()
  for (const source of sources)
    for (const [name, { size }] of await listPart(source, JOURNAL).catch(() => []))
      holders.set(name, [...(holders.get(name) ?? []), { source, size }])

  for (const [name, found] of holders) {
    const wanted = lengths ? (lengths[name] ?? 0) : Infinity
    const usable = found.map(({ source, size }) => ({ source, end: Math.min(size, wanted) }))
    const to = pathIn(target, JOURNAL, name)
    for (const { source, end } of usable.sort((a, b) => b.end - a.end)) {
      if (end === 0) break
      const from = pathIn(source, JOURNAL, name)
      if (await extendFile(from, to, end).catch((error: unknown) => passOver(error, to))) break
    }
  }
  await syncFolder(pathIn(target, JOURNAL))
}

/** A file that cannot be read may be had from the next source. A failed write ends the copy. */
async function passOver(error: unknown, to: string) {
  const { syscall, path } = error as NodeJS.ErrnoException
  if (syscall !== 'read' && (syscall !== 'open' || path === to)) throw error
  await rm(to, { force: true })
}

/** The keys that the first source with any lists, so that a removed member's does not come back. */
export async function copyKeys(sources: string[], target: string): Promise<number> {
  await copyGenerations(sources, target)
  const held = await Promise.all(
    sources.map((source) => readKeyFiles(source).catch(() => undefined)),
  )
  const names = [...(held.find((files) => files?.size)?.keys() ?? [])]
  for (const name of names) {
    const bytes = held.map((files) => files?.get(name)).find((one) => one && isKeyFile(one))
    if (bytes) await writeAtomically(pathIn(target, KEYS, name), bytes)
  }
  return names.length
}

/** From the first source only: an older one holds drafts that have since been finished. */
export async function copyDrafts(sources: string[], target: string): Promise<void> {
  for (const source of sources) {
    const names = await namesIn(source, DRAFTS).catch(() => undefined)
    if (!names) continue
    for (const name of names) {
      const bytes = await readFile(pathIn(source, DRAFTS, name)).catch(() => undefined)
      if (bytes?.length) await writeAtomically(pathIn(target, DRAFTS, name), bytes)
    }
    return
  }
}

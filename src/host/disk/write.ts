import { existsSync } from 'node:fs'
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { portableFiles, portableName, zipFiles, type OutputFiles } from '#core/formats/files'
import { failedAt } from './errors'
import { sweep, unfinishedPathIn } from './unfinished'

type Content = Parameters<typeof writeFile>[1]

/** The folders that this process has cleared of what interrupted writes left. */
const swept = new Set<string>()

/** Replaces a file whole or not at all, and returns once the new content is on the disk. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const folder = dirname(path)
  if (!swept.has(folder)) {
    swept.add(folder)
    await sweep(folder)
  }
  const temporary = unfinishedPathIn(folder)
  try {
    await writeFile(temporary, content, { flush: true })
    await rename(temporary, path)
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined)
    failedAt(path)(error)
  }
  await syncFolder(folder)
}

/** Makes a new name in a folder survive a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and some network drives cannot sync one.
  const handle = await open(folder, 'r').catch(() => undefined)
  await handle?.sync().catch(() => undefined)
  await handle?.close()
}

/** Writes files into a folder, or into one zip if `target` ends in `.zip`. */
export async function writeOutput(target: string, given: OutputFiles): Promise<void> {
  const files = portableFiles(given)
  if (/\.zip$/i.test(target)) {
    await mkdir(dirname(target), { recursive: true })
    return writeAtomically(target, zipFiles(files))
  }
  const folders = new Set([target, ...[...files.keys()].map((path) => dirname(join(target, path)))])
  for (const folder of folders) await mkdir(folder, { recursive: true })
  for (const [path, content] of files)
    await writeFile(join(target, path), content).catch(failedAt(target))
}

/** A name inside `folder`, numbered if need be, so that an export never overwrites anything. */
export function unusedPath(folder: string, wanted: string): string {
  const name = portableName(wanted)
  const extension = /^\.[a-z]+$/i.test(extname(name)) ? extname(name) : ''
  const stem = name.slice(0, name.length - extension.length)
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? name : `${stem} (${copy})${extension}`)
    if (!existsSync(path)) return path
  }
}

import { existsSync } from 'node:fs'
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { pathMaker, portableFiles, portableName } from '#core/formats/files'
import type { FileStream, OutputFile, OutputFiles } from '#core/formats/files'
import { compareText } from '#core/text/fold'
import { failedAt } from './errors'
import { sweep, unfinishedPathIn, withStaging } from './unfinished'
import { zipStream } from './zip-writer'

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

const isZipName = (path: string) => /\.zip$/i.test(path)

/** Writes files into a folder, or into one zip if `target` ends in `.zip`. */
export async function writeOutput(target: string, given: OutputFiles): Promise<void> {
  const files = [...portableFiles(given)].sort(([a], [b]) => compareText(a, b))
  await mkdir(isZipName(target) ? dirname(target) : target, { recursive: true })
  if (isZipName(target)) await writeAtomically(target, zipStream(files))
  else await writeInto(target, files).catch(failedAt(target))
}

/** The same for a new folder or zip of any size, which appears whole or not at all. */
export function writeWhole(target: string, given: FileStream): Promise<void> {
  async function* files(): AsyncGenerator<OutputFile> {
    const portable = pathMaker()
    for await (const [path, content] of given) yield [portable(path), content]
  }
  return withStaging(dirname(target), async (staging) => {
    if (isZipName(target)) await writeFile(staging, zipStream(files()), { flush: true })
    else await writeInto(staging, files())
    await rename(staging, target)
  }).catch(failedAt(target))
}

async function writeInto(root: string, files: FileStream) {
  const made = new Set<string>()
  for await (const [path, content] of files) {
    const folder = dirname(join(root, path))
    if (!made.has(folder)) await mkdir(folder, { recursive: true })
    made.add(folder)
    await writeFile(join(root, path), content)
  }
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

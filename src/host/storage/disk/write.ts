import { existsSync } from 'node:fs'
import { open, rm, writeFile } from 'node:fs/promises'
import { dirname, extname, join, resolve } from 'node:path'
import { pathMaker, portableFiles, portableName } from '#core/lib/formats/files'
import type { FileStream, OutputFile, OutputFiles } from '#core/lib/formats/files'
import { compareText } from '#core/lib/text/fold'
import { failedAt } from './errors'
import { makeFolder, renameWhenFree } from './names'
import { refuseIfPublished } from './published'
import { sweep, unfinishedPathIn, withStaging } from './unfinished'
import { zipStream } from './zip-writer'

type Content = Parameters<typeof writeFile>[1]

/** A flush mostly waits, so many overlap. */
const AT_ONCE = 64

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
    await renameWhenFree(temporary, path)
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

/** What a stranger makes from a bundle, and may keep beside it. */
const ANSWERS = /^(?:responses|osmark\/to-register)\//

/** Writes files into a folder, or into one zip if `target` ends in `.zip`. Never among public ones. */
export async function writeOutput(target: string, given: OutputFiles): Promise<void> {
  refuseIfPublished(target, { bundles: ![...given.keys()].every((path) => ANSWERS.test(path)) })
  await writePublic(target, given)
}

/** The same, for files that are themselves made to be published. */
export async function writePublic(target: string, given: OutputFiles): Promise<void> {
  const files = [...portableFiles(given)].sort(([a], [b]) => compareText(a, b))
  await makeFolder(dirname(target))
  if (isZipName(target)) await writeAtomically(target, zipStream(files))
  else if (existsSync(target))
    await writeInto(target, files, writeAtomically).catch(failedAt(target))
  else await writeStaged(target, files)
}

/** A new private folder or zip of any size. */
export async function writeWhole(target: string, given: FileStream): Promise<void> {
  async function* files(): AsyncGenerator<OutputFile> {
    const portable = pathMaker()
    for await (const [path, content] of given) yield [portable(path), content]
  }
  await writeStaged(refuseIfPublished(target), files())
}

/** It takes its name once all of it is on the disk, so it appears whole or not at all. */
function writeStaged(target: string, files: FileStream) {
  return withStaging(dirname(target), async (staging) => {
    if (isZipName(target)) await writeFile(staging, zipStream(files), { flush: true })
    else await writeInto(staging, files)
    await renameWhenFree(staging, target)
    await syncFolder(dirname(target))
  }).catch(failedAt(target))
}

const writeNew = (path: string, content: Content) =>
  writeFile(path, content, { flag: 'wx', flush: true })

/** Returns once every file, and every folder's list of names, is on the disk. */
export async function writeInto(root: string, files: FileStream, write = writeNew): Promise<void> {
  const made = new Map<string, Promise<unknown>>()
  function make(folder: string): Promise<unknown> {
    const parent = () => (folder === resolve(root) ? undefined : make(dirname(folder)))
    const making = made.get(folder) ?? Promise.resolve(parent()).then(() => makeFolder(folder))
    made.set(folder, making)
    return making
  }
  // The writers share one generator: only the files being written are in memory, and one writer's
  // failure ends it for all.
  const shared = (async function* () {
    yield* files
  })()
  async function writer() {
    for await (const [path, content] of shared) {
      await make(dirname(resolve(root, path)))
      await write(resolve(root, path), content)
    }
  }
  await make(resolve(root))
  // Every write ends before a failure is passed on, or one could outlive the clean-up.
  for (const result of await Promise.allSettled(Array.from({ length: AT_ONCE }, writer)))
    if (result.status === 'rejected') throw result.reason
  for (const folder of made.keys()) await syncFolder(folder)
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

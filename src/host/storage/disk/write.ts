import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { pathMaker, portableFiles, portableName } from '#core/lib/formats/files'
import type { FileStream, OutputFile, OutputFiles } from '#core/lib/formats/files'
import { compareText } from '#core/lib/text/fold'
import { failedAt } from './errors'
import { syncFolder, writeEach, writeFolder } from './folder-writer'
import { makeFolder, renameWhenFree } from './names'
import { refuseIfPublished } from './published'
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
    await renameWhenFree(temporary, path)
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined)
    failedAt(path)(error)
  }
  await syncFolder(folder)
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
    for (const folder of await writeEach(target, files, writeAtomically).catch(failedAt(target)))
      await syncFolder(folder)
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
    else await (await writeFolder(staging, files)).flush()
    await renameWhenFree(staging, target)
    await syncFolder(dirname(target))
  }).catch(failedAt(target))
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

import { close, closeSync, fsync, open as openBare, openSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { promisify } from 'node:util'
import { piecesOf, type FileStream, type OutputFile } from '#core/lib/formats/files'
import { withProgress, type OnProgress } from '#core/lib/progress'
import { makeFolder, whenFree } from './names'

/** The disk mostly keeps them waiting, so many overlap. */
const AT_ONCE = 64

// A trip to the thread pool costs more than most calls do, which tells in 100,000 files. So only
// those that wait take one: making a file, closing it, which an antivirus then reads, and a flush.
const [create, closeNew, flush] = [promisify(openBare), promisify(close), promisify(fsync)]

type Write = (...file: OutputFile) => Promise<void>

/** Makes a new name in a folder survive a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and some network drives cannot sync one.
  const handle = await open(folder, 'r').catch(() => undefined)
  await handle?.sync().catch(() => undefined)
  await handle?.close()
}

/**
 * Writes new files, and returns once they and every folder's list of names are on the disk.
 * Flushing them afterwards, folder by folder, takes half as long as flushing each as it comes.
 */
export async function writeFolder(
  root: string,
  files: FileStream,
  onFlushing?: OnProgress,
): Promise<void> {
  const paths: string[] = []
  async function* listed() {
    for await (const file of files) {
      paths.push(file[0])
      yield file
    }
  }
  const folders = await writeEach(root, listed(), writeNew)
  await overlapping(withProgress(paths.sort(), paths.length, onFlushing), async (path) => {
    const file = await whenFree(() => openSync(resolve(root, path), 'r+'))
    await flush(file).finally(() => closeSync(file))
  })
  for (const folder of folders) await syncFolder(folder)
}

/** Makes the folders that files need, and gives them. */
export async function writeEach(root: string, files: FileStream, write: Write): Promise<string[]> {
  const made = new Map<string, Promise<unknown>>()
  function make(folder: string): Promise<unknown> {
    const parent = () => (folder === resolve(root) ? undefined : make(dirname(folder)))
    const making = made.get(folder) ?? Promise.resolve(parent()).then(() => makeFolder(folder))
    made.set(folder, making)
    return making
  }
  await make(resolve(root))
  await overlapping(files, async ([relative, content]) => {
    const path = resolve(root, relative)
    await make(dirname(path))
    await write(path, content)
  })
  return [...made.keys()]
}

/** Every task ends before a failure is passed on, or one could outlive the clean-up. */
export async function allEnded(tasks: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(tasks))
    if (result.status === 'rejected') throw result.reason
}

/** The workers share one generator: only the items in hand are in memory, and a failure ends it for all. */
function overlapping<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  work: (item: Item) => Promise<void>,
) {
  const shared = (async function* () {
    yield* items
  })()
  async function worker() {
    for await (const item of shared) await work(item)
  }
  return allEnded(Array.from({ length: AT_ONCE }, worker))
}

async function writeNew(...[path, content]: OutputFile) {
  const file = await create(path, 'wx')
  try {
    for (const piece of piecesOf(content)) writeFileSync(file, piece)
  } finally {
    await closeNew(file)
  }
}

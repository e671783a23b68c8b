import { open, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { bytesOf, type FileStream, type OutputFile } from '#core/lib/formats/files'
import { withProgress, type OnProgress } from '#core/lib/progress'
import { makeFolder, whenFree } from './names'
import { CHORE_BYTES, SideThreads, type Chore, type Modules } from './side-threads'

// An antivirus keeps the writers waiting, and the disk the flushers, so several overlap.
const WRITERS = 4
const FLUSHERS = 8
const AT_ONCE = 16

type Write = (...file: OutputFile) => Promise<void>

/** Makes a new name in a folder survive a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and some network drives cannot sync one.
  const handle = await open(folder, 'r').catch(() => undefined)
  await handle?.sync().catch(() => undefined)
  await handle?.close()
}

/**
 * Writes new files. `flush` returns once they and every folder's list of names are on the disk:
 * flushing them afterwards, folder by folder, takes half as long as flushing each as it comes.
 */
export async function writeFolder(
  root: string,
  files: FileStream,
): Promise<{ flush(onProgress?: OnProgress): Promise<void> }> {
  const folders = await foldersUnder(root)
  const names: string[] = []
  async function* writes() {
    for await (const [name, content] of files) {
      names.push(name)
      const path = await folders.roomFor(name)
      const bytes = typeof content === 'string' ? bytesOf(content) : content
      if (bytes instanceof Uint8Array && bytes.length <= CHORE_BYTES) yield { task: path, bytes }
      else await writeFile(path, bytes, { flag: 'wx' })
    }
  }
  async function* flushes(onProgress?: OnProgress) {
    const bytes = new Uint8Array()
    for await (const name of withProgress(names.sort(), names.length, onProgress))
      yield { task: resolve(root, name), bytes }
  }
  await onThreads(new SideThreads(writeNew, WRITERS), writes(), (run) => run())
  return {
    async flush(onProgress) {
      await onThreads(new SideThreads(flushFile, FLUSHERS), flushes(onProgress), whenFree)
      for (const folder of folders.made()) await syncFolder(folder)
    },
  }
}

/** Makes the folders that files need, and gives them. */
export async function writeEach(root: string, files: FileStream, write: Write): Promise<string[]> {
  const folders = await foldersUnder(root)
  await overlapping(files, async ([name, content]) => write(await folders.roomFor(name), content))
  return folders.made()
}

async function foldersUnder(root: string) {
  const made = new Map<string, Promise<unknown>>()
  function make(folder: string): Promise<unknown> {
    const parent = () => (folder === resolve(root) ? undefined : make(dirname(folder)))
    const making = made.get(folder) ?? Promise.resolve(parent()).then(() => makeFolder(folder))
    made.set(folder, making)
    return making
  }
  await make(resolve(root))
  return {
    made: () => [...made.keys()],
    /** Gives a file's path, once its folder is there. */
    async roomFor(name: string) {
      const path = resolve(root, name)
      await make(dirname(path))
      return path
    },
  }
}

/** Every task ends before a failure is passed on, or one could outlive the clean-up. */
export async function allEnded(tasks: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(tasks))
    if (result.status === 'rejected') throw result.reason
}

/** The workers share one generator: only the items in hand are in memory, and a failure ends it for all. */
function overlapping<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  work: (item: Item) => Promise<unknown>,
) {
  const shared = (async function* () {
    yield* items
  })()
  async function worker() {
    for await (const item of shared) await work(item)
  }
  return allEnded(Array.from({ length: AT_ONCE }, worker))
}

function onThreads(
  threads: SideThreads<string>,
  chores: AsyncIterable<Chore<string>>,
  attempt: (run: () => Promise<unknown>) => Promise<unknown>,
) {
  return overlapping(threads.loadsOf(chores), (load) => attempt(() => threads.run(load))).finally(
    () => threads.stop(),
  )
}

function writeNew({ task: path, bytes }: Chore<string>, { fs }: Modules): undefined {
  fs.writeFileSync(path, bytes, { flag: 'wx' })
}

function flushFile({ task: path }: Chore<string>, { fs }: Modules): undefined {
  const file = fs.openSync(path, 'r+')
  try {
    fs.fsyncSync(file)
  } finally {
    fs.closeSync(file)
  }
}

import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import type { Source } from '#core/io/read/sources'
import { ensureSize, LIMITS } from '#core/lib/formats/limits'
import { openZip, unpacksTooFar } from '#core/lib/formats/zip-reader'
import { explained } from './errors'
import { filesUnder } from './folder-files'
import { readAhead, type ReadAhead } from './read-ahead'

const SMALL_FILE_BYTES = 2 ** 18
/** Fewer files are read before a second thread would have started. */
const MANY_FILES = 3000

/** A benchmark folder or zip on disk. `name` is how messages call it. */
export function openSource(path: string, name = path.replace(/(?<=.)[/\\]+$/, '')): Source {
  try {
    const entry = statSync(path)
    if (entry.isDirectory()) return folderSource(join(path, sep), name)
    if (entry.size >= LIMITS.unpackedBytes) throw unpacksTooFar(name, entry.size)
    const zip = openZip(readLimited(path, LIMITS.unpackedBytes - 1), name)
    return { name, paths: [...zip.sizes.keys()], read: (file) => zip.read(file) }
  } catch (error) {
    throw explained(error, path)
  }
}

export function readLimited(path: string, limit = LIMITS.fileBytes): Uint8Array {
  try {
    ensureSize(statSync(path).size, limit)
    return readFileSync(path)
  } catch (error) {
    throw explained(error, path)
  }
}

function folderSource(root: string, name: string): Source {
  // Small files share one buffer and need no `stat`, which halves the time to read them.
  const buffer = Buffer.allocUnsafe(SMALL_FILE_BYTES)
  let ahead: ReadAhead | undefined
  return {
    name,
    paths: filesUnder(root, name),
    read(file) {
      const content = ahead?.take(file)
      if (content !== undefined) return content
      const size = readInto(buffer, root + file)
      return size < buffer.length ? buffer.subarray(0, size) : readLimited(root + file)
    },
    expect(files) {
      ahead?.stop()
      ahead = files.length >= MANY_FILES ? readAhead(root, files) : undefined
    },
  }
}

function readInto(buffer: Buffer, path: string): number {
  let handle: number | undefined
  try {
    handle = openSync(path, 'r')
    let size = 0
    for (;;) {
      const more = readSync(handle, buffer, size, buffer.length - size, null)
      if (more === 0) return size
      size += more
    }
  } catch (error) {
    throw explained(error, path)
  } finally {
    if (handle !== undefined) closeSync(handle)
  }
}

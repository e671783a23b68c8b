import type * as Fs from 'node:fs'
import type * as Threads from 'node:worker_threads'
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'

interface Job {
  root: string
  /** One text, which crosses to the thread far quicker than a list. */
  paths: string
  /** How many files have been asked for. */
  asked: Int32Array
  port: Threads.MessagePort
}

type Content = string | Uint8Array

/** Files from number `first` on. One that the thread left unread has no content. */
interface Batch {
  first: number
  contents: (Content | undefined)[]
}

export interface ReadAhead {
  /**
   * The content of `path`, if it is the next file and has arrived: its text where that needs no
   * cleaning, and otherwise its bytes. It never waits.
   */
  take(path: string): Content | undefined
  stop(): void
}

/**
 * Reads files on a second thread, in the order in which they will be asked for, while this one
 * parses. It is only a cache: what it lacks, the caller reads itself, and so meets any error.
 */
export function readAhead(root: string, paths: string[]): ReadAhead {
  const asked = new Int32Array(new SharedArrayBuffer(4))
  const { port1: inbox, port2: port } = new MessageChannel()
  const job: Job = { root, paths: paths.join('\0'), asked, port }
  const worker = new Worker(
    `Promise.all([import('node:fs'), import('node:worker_threads')])
      .then(([fs, { workerData }]) => (${sendBatches.toString()})(fs, workerData))`,
    { eval: true, workerData: job, transferList: [port] },
  )
  worker.on('error', () => inbox.close()).unref()

  let next = 0
  let batch: Batch | undefined
  return {
    take(path) {
      if (paths[next] !== path) return undefined
      const at = next++
      while (!batch || at >= batch.first + batch.contents.length) {
        Atomics.store(asked, 0, next)
        Atomics.notify(asked, 0)
        batch = receiveMessageOnPort(inbox)?.message as Batch | undefined
        if (!batch) return undefined
      }
      return batch.contents[at - batch.first]
    },
    stop() {
      Atomics.store(asked, 0, paths.length)
      Atomics.notify(asked, 0)
      inbox.close()
    },
  }
}

/** The second thread's whole program. It is sent as text, so it may use nothing from outside. */
function sendBatches(fs: typeof Fs, { root, paths: joined, asked, port }: Job) {
  const [BATCH_BYTES, FILE_BYTES, BATCH_FILES, LEAD] = [2 ** 20, 2 ** 18, 250, 4000]
  const paths = joined.split('\0')
  const buffer = Buffer.alloc(FILE_BYTES)

  function contentOf(size: number): Content {
    const text = buffer.toString('utf8', 0, size)
    // The marks of other line ends or of another encoding.
    const isOdd = ['\r', '\0', '\uFEFF', '\uFFFD'].some((mark) => text.includes(mark))
    return isOdd || text.normalize('NFC') !== text ? new Uint8Array(buffer.subarray(0, size)) : text
  }

  function read(path: string) {
    let handle: number | undefined
    try {
      handle = fs.openSync(root + path, 'r')
      for (let size = 0; size < FILE_BYTES;) {
        const more = fs.readSync(handle, buffer, size, FILE_BYTES - size, null)
        if (more === 0) return contentOf(size)
        size += more
      }
      return undefined
    } catch {
      return undefined
    } finally {
      if (handle !== undefined) fs.closeSync(handle)
    }
  }

  for (let at = 0; at < paths.length;) {
    const seen = Atomics.load(asked, 0)
    if (at > seen + LEAD) {
      Atomics.wait(asked, 0, seen)
      continue
    }
    // Having fallen behind, it skips the files that the caller will have read meanwhile.
    if (at < seen) at = seen + BATCH_FILES
    const batch: Batch = { first: at, contents: [] }
    const end = Math.min(at + BATCH_FILES, paths.length)
    for (let size = 0; at < end && size < BATCH_BYTES;) {
      const content = read(paths[at++] ?? '')
      batch.contents.push(content)
      size += content?.length ?? 0
    }
    port.postMessage(batch)
  }
}

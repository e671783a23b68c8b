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

/** Files from number `first` on, back to back. One that the thread left unread has no bytes. */
interface Batch {
  first: number
  ends: number[]
  bytes: Uint8Array<ArrayBuffer>
}

export interface ReadAhead {
  /** The bytes of `path`, if it is the next file and they have arrived. It never waits. */
  take(path: string): Uint8Array | undefined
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
      while (!batch || at >= batch.first + batch.ends.length) {
        Atomics.store(asked, 0, next)
        Atomics.notify(asked, 0)
        batch = receiveMessageOnPort(inbox)?.message as Batch | undefined
        if (!batch) return undefined
      }
      const start = batch.ends[at - batch.first - 1] ?? 0
      const end = batch.ends[at - batch.first] ?? 0
      return end > start ? batch.bytes.subarray(start, end) : undefined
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
  const buffer = new Uint8Array(BATCH_BYTES + FILE_BYTES)

  /** Returns where the file ends, which is `start` if it is too large or cannot be read. */
  function append(path: string, start: number) {
    let handle: number | undefined
    try {
      handle = fs.openSync(root + path, 'r')
      for (let size = 0; size < FILE_BYTES;) {
        const more = fs.readSync(handle, buffer, start + size, FILE_BYTES - size, null)
        if (more === 0) return start + size
        size += more
      }
      return start
    } catch {
      return start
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
    const first = at
    const ends: number[] = []
    let end = 0
    while (at < paths.length && ends.length < BATCH_FILES && end < BATCH_BYTES)
      ends.push((end = append(paths[at++] ?? '', end)))
    const batch: Batch = { first, ends, bytes: buffer.slice(0, end) }
    port.postMessage(batch, [batch.bytes.buffer])
  }
}

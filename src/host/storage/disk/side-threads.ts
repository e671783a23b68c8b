import type * as Fs from 'node:fs'
import type * as Threads from 'node:worker_threads'
import { Worker } from 'node:worker_threads'
import type * as Zlib from 'node:zlib'
import { MEGABYTE } from '#core/lib/formats/limits'

/** The most that one chore may have. */
export const CHORE_BYTES = MEGABYTE / 4
const CHORES_PER_LOAD = 200

export interface Modules {
  fs: typeof Fs
  zlib: typeof Zlib
}

export interface Chore<Task> {
  task: Task
  bytes: Uint8Array
}

/** It is sent to a thread as text, so it may use nothing but its arguments. */
type Program<Task> = (chore: Chore<Task>, modules: Modules) => Uint8Array | undefined

/** Bytes end to end, which cross to a thread far quicker than a list of them. */
interface Joined {
  bytes: Uint8Array
  ends: number[]
}

export interface Load<Task> extends Joined {
  tasks: Task[]
}

/** A cloned error loses its `code` and its `path`, so they cross beside it. */
type Reply = Joined | { failure: Error; fields?: object }

interface Thread {
  worker: Worker
  waiting: ((reply: Reply) => void)[]
}

/** Does many small chores on other threads. A trip to Node's own pool costs more than each does. */
export class SideThreads<Task> {
  private readonly threads = new Set<Thread>()
  /** The room of loads that are done. New room for each would keep the collector busy. */
  private readonly spare: Uint8Array[] = []

  constructor(
    private readonly program: Program<Task>,
    private readonly most = 1,
  ) {}

  async *loadsOf(chores: AsyncIterable<Chore<Task>>): AsyncGenerator<Load<Task>> {
    let load: Load<Task> | undefined
    for await (const { task, bytes } of chores) {
      load ??= { bytes: this.room(), ends: [], tasks: [] }
      const start = load.ends.at(-1) ?? 0
      load.bytes.set(bytes, start)
      load.ends.push(start + bytes.length)
      if (load.tasks.push(task) < CHORES_PER_LOAD && start + bytes.length < CHORE_BYTES) continue
      yield load
      load = undefined
    }
    if (load) yield load
  }

  /** Gives what the program gave for each chore. A load that fails may be run again. */
  async run(load: Load<Task>): Promise<Uint8Array[]> {
    const { worker, waiting } = this.leastBusy()
    worker.postMessage(load)
    const reply = await new Promise<Reply>((resolve) => waiting.push(resolve))
    if ('failure' in reply) throw Object.assign(reply.failure, reply.fields)
    this.spare.push(load.bytes)
    return partsOf(reply)
  }

  async stop(): Promise<void> {
    await Promise.all([...this.threads].map(({ worker }) => worker.terminate()))
  }

  private room() {
    return this.spare.pop() ?? new Uint8Array(new SharedArrayBuffer(2 * CHORE_BYTES))
  }

  private leastBusy(): Thread {
    const [best] = [...this.threads].sort((a, b) => a.waiting.length - b.waiting.length)
    if (best && (best.waiting.length === 0 || this.threads.size >= this.most)) return best
    const worker = new Worker(
      `Promise.all(['fs', 'zlib', 'worker_threads'].map((name) => import('node:' + name))).then(
        ([fs, zlib, { parentPort }]) =>
          (${String(serve)})(parentPort, { fs, zlib }, ${String(this.program)}, ${String(partsOf)}))`,
      { eval: true, resourceLimits: { maxYoungGenerationSizeMb: 3 } },
    )
    const thread: Thread = { worker, waiting: [] }
    worker.on('message', (reply: Reply) => thread.waiting.shift()?.(reply))
    worker.on('error', (failure: Error) => {
      this.threads.delete(thread)
      for (const settle of thread.waiting.splice(0)) settle({ failure })
    })
    this.threads.add(thread)
    return thread
  }
}

// These two are sent as text too.

function partsOf({ bytes, ends }: Joined): Uint8Array[] {
  return ends.map((end, at) => bytes.subarray(ends[at - 1] ?? 0, end))
}

function serve<Task>(
  port: Threads.MessagePort,
  modules: Modules,
  program: Program<Task>,
  split: typeof partsOf,
) {
  const nothing = new Uint8Array()
  port.on('message', (load: Load<Task>) => {
    try {
      const given = split(load).map(
        (bytes, at) => program({ task: load.tasks[at] as Task, bytes }, modules) ?? nothing,
      )
      let end = 0
      const ends = given.map(({ length }) => (end += length))
      port.postMessage({ bytes: Buffer.concat(given), ends })
    } catch (error) {
      port.postMessage({ failure: error, fields: { ...(error as object) } })
    }
  })
}

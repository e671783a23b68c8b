import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Job, News } from './thread'

/** Starts the thread, which loads while the files are read, and gives the way to set it to work. */
export function secondThread(root: string) {
  const worker = new Worker(join(root, 'out/main/agreement-thread.js'))
  const failure = new Promise<never>((_, reject) => worker.on('error', reject))
  // Until it has work, neither it nor its failure may keep a refusal from ending the command.
  failure.catch(() => undefined)
  worker.unref()

  return (job: Job, onProgress: (share: number) => void) => {
    const arrival = <Name extends keyof News>(name: Name) => {
      const sent = new Promise<NonNullable<News[Name]>>((resolve) =>
        worker.on('message', (news: News) => news[name] && resolve(news[name])),
      )
      return () => Promise.race([sent, failure])
    }
    worker.on('message', ({ share }: News) => share && onProgress(share)).ref()
    worker.postMessage(job)
    return { part: arrival('part'), disagreements: arrival('disagreements') }
  }
}

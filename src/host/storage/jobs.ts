import { setImmediate } from 'node:timers/promises'
import { hostPhrases } from '#core/journal/workspace.phrases'
import type { Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { JobStatus } from '#host/contract/jobs'
import { collectIfGrown } from './heap'

/** Reports how far work has come, lets other calls through, and throws if the user cancelled. */
export type Progress = (done: number, total: number) => Promise<void>

export class Jobs {
  private readonly jobs = new Map<number, JobStatus & { cancelled?: boolean }>()
  private lastId = 0

  async run<Result>(
    title: Message,
    work: (progress: Progress) => Promise<Result>,
    { cancellable = true } = {},
  ): Promise<Result> {
    const id = ++this.lastId
    const job: JobStatus & { cancelled?: boolean } = { id, title, done: 0, total: 0, cancellable }
    this.jobs.set(id, job)
    try {
      return await work(async (done, total) => {
        Object.assign(job, { done, total })
        await setImmediate()
        collectIfGrown()
        if (job.cancelled) throw new Refusal(hostPhrases.cancelled)
      })
    } finally {
      this.jobs.delete(id)
    }
  }

  running(): JobStatus[] {
    return [...this.jobs.values()]
  }

  cancel(id: number): void {
    const job = this.jobs.get(id)
    if (job?.cancellable) job.cancelled = true
  }
}

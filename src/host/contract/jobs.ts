import type { Message } from '#core/lib/text/message'

export interface JobStatus {
  id: number
  title: Message
  done: number
  /** 0 while unknown. */
  total: number
  cancellable: boolean
}

/** Long work under way in the Host. */
export interface JobsApi {
  running(): Promise<JobStatus[]>
  cancel(id: number): Promise<void>
}

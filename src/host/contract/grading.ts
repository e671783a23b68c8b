import type { GradingItemId } from '#core/features/grading/amendments'
import type { Dispute } from '#core/features/grading/disputes'
import type { Dossier } from '#core/features/grading/dossier'
import type { Feedback } from '#core/features/grading/feedback'
import type { ListedFlag, RaisedFlag } from '#core/features/grading/flags'
import type { GradingItem } from '#core/features/grading/grading-item'
import type { QueueItem } from '#core/features/grading/queue'
import type { Reason } from '#core/features/grading/recent'
import type { Flag, FlagAnswer } from '#core/features/grading/review.schema'
import type { Submission } from '#core/features/grading/submit'
import type { Overview } from '#core/features/grading/team/overview'
import type { Task } from '#core/journal/assignment.schema'

/** Every response, or an edition's, or those of one model in it. */
export interface Looking {
  version?: string
  subject?: string
}

export interface GradingApi {
  /** The member's responses, done and pending, and the justifications that they last gave. */
  queue(version?: string): Promise<{ items: QueueItem[]; recent: Reason[] }>
  /** The member's scorings with a change that is typed and not submitted. */
  amendments(): Promise<GradingItemId[]>
  /** The answers to the member's flags, and the rulings on their work. */
  feedback(version?: string): Promise<Feedback[]>
  markRead(ids: string[]): Promise<void>
  open(key: string, task: Task): Promise<GradingItem>
  /** Returns once the scoring is on the disk. */
  submit(submission: Submission): Promise<void>
  /** Both return the member's own flags on the response. */
  raiseFlag(key: string, task: Task, flag: Flag): Promise<RaisedFlag[]>
  withdrawFlag(key: string, task: Task, flagKey: string): Promise<RaisedFlag[]>

  // For the committee.
  /** Records that the member sees what was withheld from them, and so will not score it blind. */
  look(at: Looking): Promise<void>
  /** The `first` few of those whose case or people have `text` in their id. */
  disputes(filter?: { text: string; first: number; version?: string }): Promise<Dispute[]>
  flags(version?: string): Promise<ListedFlag[]>
  answerFlag(answer: FlagAnswer): Promise<void>
  /** Records that the member has seen the response's scorings, unless they have graded it. */
  dossier(key: string): Promise<Dossier>
  overview(version: string): Promise<Overview>
}

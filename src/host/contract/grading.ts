import type { Task } from '#core/assignment/assignment.schema'
import type { PaperName } from '#core/review/amendments'
import type { Dispute } from '#core/review/disputes'
import type { Dossier } from '#core/review/dossier'
import type { ListedFlag, RaisedFlag } from '#core/review/flags'
import type { Paper } from '#core/review/paper'
import type { QueueItem } from '#core/review/queue'
import type { Reason } from '#core/review/recent'
import type { Flag, FlagAnswer } from '#core/review/review.schema'
import type { Submission } from '#core/review/submit'
import type { Overview } from '#core/review/team/overview'

export interface GradingApi {
  /** The member's responses, done and pending, and the justifications that they last gave. */
  queue(): Promise<{ items: QueueItem[]; recent: Reason[] }>
  /** The member's scorings with a change that is typed and not submitted. */
  amendments(): Promise<PaperName[]>
  open(key: string, task: Task): Promise<Paper>
  /** Returns once the scoring is on the disk. */
  submit(submission: Submission): Promise<void>
  /** Both return the member's own flags on the response. */
  raiseFlag(key: string, task: Task, flag: Flag): Promise<RaisedFlag[]>
  withdrawFlag(key: string, task: Task, flagKey: string): Promise<RaisedFlag[]>

  // For the committee.
  /** The `first` few of those whose case or people have `text` in their id. */
  disputes(filter?: { text: string; first: number }): Promise<Dispute[]>
  flags(): Promise<ListedFlag[]>
  answerFlag(answer: FlagAnswer): Promise<void>
  /** Records that the member has seen the response's scorings, unless they have graded it. */
  dossier(key: string): Promise<Dossier>
  overview(version: string): Promise<Overview>
}

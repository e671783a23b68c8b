import type { Plan, PlanRequest } from '#core/features/grading/assignment/plan'
import type { Workload } from '#core/features/grading/assignment/workload'
import type { Assignment } from '#core/journal/assignment.schema'
import type { Member } from '#core/model/member.schema'

export interface Team {
  /** `local` members can unlock this workspace. Only the committee is given other people's names. */
  members: (Member & { local: boolean; lockedOut: boolean })[]
  /** An id that no member and no imported scoring uses. */
  nextId: string
  /** Whom a conflict of interest can be declared with. Empty outside the committee. */
  makers: string[]
}

export interface Board {
  /** Those that have responses, oldest first. */
  versions: string[]
  workloads: Workload[]
  /** The cases that wait for a review, and who may give it. */
  goldReviews: { key: string; id: string; author?: string; member?: string; able: string[] }[]
}

/** A plan as counts: which response goes to whom is no business of a member who also grades. */
type PlanSummary = Omit<Plan, 'assignments'> & { counts: Record<string, number> }

export interface AssigningApi {
  board(): Promise<Board>
  preview(request: PlanRequest): Promise<PlanSummary>
  /** Returns how many tasks were assigned. */
  assign(request: PlanRequest): Promise<number>
  /** Takes back a member's unfinished tasks, and returns them for `reinstate`. */
  withdraw(member: string): Promise<Assignment[]>
  /** How many tasks are too many, because two laptops assigned at once. */
  doubled(): Promise<number>
  withdrawDoubled(): Promise<void>
  reinstate(assignments: Assignment[]): Promise<void>
  giveForReview(caseKey: string, member?: string): Promise<void>
}

export interface MembersApi extends AssigningApi {
  team(): Promise<Team>
  /** Adds someone who works in this workspace, under a passphrase, or with none, elsewhere. */
  add(member: Member, passphrase?: string): Promise<void>
  /** Returns how many unfinished tasks the change took from them. */
  update(member: Member): Promise<number>
  /** Lets in again, as themselves, a member who works here and has no passphrase that opens. */
  givePassphrase(member: string, passphrase: string): Promise<void>
}

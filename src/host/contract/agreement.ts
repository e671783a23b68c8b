import type { Evidence } from '#core/features/agreement/evidence'
import type { ValidationPlan } from '#core/features/agreement/plan.schema'
import type { PlanDraft } from '#core/features/panel/planning'

/** For the committee only. The statistics themselves are computed in the page, from its index. */
export interface AgreementApi {
  plans(): Promise<ValidationPlan[]>
  /** The Host dates it, so that no plan can claim to be earlier than it is. */
  fixPlan(draft: PlanDraft): Promise<void>
  /** A response with all its scorings. Whoever has seen them can no longer score it blind. */
  evidence(responseKey: string, runs?: string[]): Promise<Evidence | undefined>
  /** Puts responses in the reviewers' queues. Returns those that were not there already. */
  sendForReview(responseKeys: string[]): Promise<string[]>
  /** Takes back the requests that no reviewer has answered. */
  withdrawReview(responseKeys: string[]): Promise<void>
  /** Writes files, given in base64 by name, into a new folder inside `folder`. Returns its path. */
  saveReport(folder: string, files: Record<string, string>): Promise<string>
}

import type { Guide } from '#core/features/grading/guide'
import type { NoteDraft } from '#core/features/releases/row-notes'
import type { Operation } from '#core/features/results/operational'
import type { Verdict } from '#core/features/submissions/appeals'
import type { ModelProgress } from '#core/features/submissions/progress'
import type { Appeal, AppealDecision } from '#core/features/submissions/submission.schema'
import type { Language, Localized } from '#core/lib/text/message'
import type { RowNote } from '#core/model/published-board.schema'
import type { Result } from '#core/model/release.schema'
import type { Answer } from '#core/model/response.schema'

export interface ModelInEdition {
  version: string
  subject: string
}

export type VersionInEdition = ModelInEdition & { subjectVersion: string }

export interface ModelSummary {
  subject: string
  provider?: string
  submitted?: string
  /** Empty until it has answered. `assigned` are the responses that a reviewer has been given. */
  versions: (ModelProgress & { operation?: Operation; assigned: string[] })[]
  openAppeals: number
}

export interface AppealView extends Appeal {
  key: string
  responseKey: string
  caseId: string
  decisions: (AppealDecision & { by: string; at: string })[]
  /** This member may decide it. */
  isMine: boolean
  /** The human scoring that counts, once there is one. */
  counted?: { scores: Record<string, number>; fails: { id: string; name: Localized }[] }
}

export interface ModelHistory {
  /** Oldest first. `release` is its name, and `hash` that of its payload. */
  events: ({ release: string; hash: string; at: string; canNote: boolean } & (
    { result: Result } | { note: RowNote['payload'] }
  ))[]
  appeals: AppealView[]
  lastDayToAppeal?: string
  responses: { key: string; name: string }[]
}

interface SafetyItem {
  key: string
  guide: Guide
  answer: Answer
  left: number
}

interface SiteRequest {
  name: string
  logo?: string
  language: Language
}

/** A model's way from submission to a published row. For the committee only. */
export interface ModelsApi {
  list(version: string): Promise<ModelSummary[]>
  history(model: ModelInEdition): Promise<ModelHistory>
  /** The open appeals that this member may decide, in any edition. */
  appealsWaiting(): Promise<ModelInEdition[]>
  setSubmitted(model: ModelInEdition, date: string): Promise<void>

  /** Draws the sample unless it has one, and gives what people must score to blind reviewers. */
  audit(model: VersionInEdition, size: number): Promise<{ assigned: number; unfilled: number }>
  nextSafetyCheck(model: VersionInEdition): Promise<SafetyItem | undefined>
  /** A doubt sends the response to the audit. */
  checkSafety(responseKey: string, isClear: boolean, usedGold: string): Promise<void>

  fileAppeal(responseKey: string, appeal: Appeal): Promise<void>
  decideAppeal(appealKey: string, verdict: Verdict): Promise<void>

  /** Each of these three returns the path that it wrote. */
  saveReport(model: ModelInEdition, folder: string, language: Language): Promise<string>
  /** `release` is its payload's hash, and `folder` the one that holds the releases. */
  addNote(release: string, draft: NoteDraft, folder: string, passphrase: string): Promise<string>
  buildSite(releases: string, folder: string, request: SiteRequest): Promise<string>
}

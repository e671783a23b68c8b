import type { Comment } from '#core/features/authoring/comments'
import type { FieldName } from '#core/features/authoring/fields'
import type { Impact } from '#core/features/authoring/impact'
import type { Lookalike } from '#core/features/authoring/likeness'
import type { NewCase } from '#core/features/authoring/new-case'
import type { Revision } from '#core/features/authoring/revisions'
import type { SearchHit } from '#core/features/authoring/search'
import type { PaperFormat } from '#core/features/paper/paper'
import type { Language, Message } from '#core/lib/text/message'
import type { CaseContent, CaseDocument } from '#core/model/case.schema'
import type { IdealResponse } from '#core/model/ideal.schema'
import type { Review } from '#core/model/review'
import type { EditionTarget, Step } from '#core/model/review.schema'
import type { WorkCount } from '#core/model/staleness'

export type RevisionEntry = Omit<Revision, 'content'> & { approved: boolean }

/** A case as it stands in the journal, for one member. */
export interface OpenCase {
  revision: string
  content: CaseContent
  review: Review
  steps: { step: Step; author: string; at: string; remark?: string }[]
  comments: (Comment & { fieldChanged: boolean })[]
  /** Why this member may not take a step. Absent where they may. */
  bars: Partial<Record<Step, Message>>
  mayRefile: boolean
  answered: boolean
  stale: WorkCount
  /** What a cosmetic signature would declare this revision the same as. */
  cosmeticBase?: Revision
  /** The two or more sides of a conflict. */
  rivals: Revision[]
}

/** Either the case's revision once the draft is in the journal, or why it was held back. */
export type Saved = { revision: string } | { impact: Impact }

export interface Filing {
  family: string
  number: number
  version: string
}

export interface PaperRequest {
  folder: string
  format: PaperFormat
  withGold: boolean
  language: Language
}

interface CasesOverview {
  /** By key, the first words of each case. The index holds no text. */
  openings: Record<string, string>
  /** The keys of the cases with a draft of this member's that is not in the journal. */
  unapplied: string[]
}

export interface AuthoringApi {
  /** First enters in the journal those of the member's drafts that undo nothing. */
  overview(): Promise<CasesOverview>
  search(query: string, language: Language): Promise<SearchHit[]>
  /** Gives the new case's key. */
  create(request: NewCase): Promise<string>
  copyToEdition(key: string, version: string): Promise<string>
  open(key: string): Promise<OpenCase>
  /** An edit that would void an approval or make work stale is held back unless `confirmed`. */
  save(
    key: string,
    edit: { base: string; content: CaseContent; confirmed?: boolean },
  ): Promise<Saved>
  /** Newest first. */
  history(key: string): Promise<RevisionEntry[]>
  revision(key: string, id: string): Promise<CaseContent>
  lookalikes(key: string, draft: CaseDocument): Promise<Lookalike[]>
  /** `revision` is the one that the member has read. */
  sign(key: string, signature: { step: Step; revision: string; remark?: string }): Promise<void>
  comment(key: string, field: FieldName, text: string): Promise<void>
  settleComment(key: string, comment: string, settled: boolean): Promise<void>
  /** Ends a conflict. `among` are the sides that the member has seen. */
  choose(key: string, chosen: string, among: string[]): Promise<void>
  refile(key: string, filing: Filing): Promise<void>
  remove(key: string): Promise<void>
  undoRemove(key: string): Promise<void>
  ideal(key: string): Promise<IdealResponse | undefined>
  saveIdeal(key: string, ideal: IdealResponse): Promise<void>
  /** Writes the case as the journal has it. Gives the file's path. */
  savePaper(key: string, request: PaperRequest): Promise<string>
  target(version: string): Promise<EditionTarget>
  setTarget(target: EditionTarget): Promise<void>
}

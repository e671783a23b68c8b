import type { GlossaryPlan } from '#core/features/anonymize/glossary-file'
import type { Field, Mapping } from '#core/io/responses/fields'
import type { Message } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import type { IdentifierKind } from '#core/model/privacy.schema'

export interface ResponsesRequest {
  /** The edition that is meant where a row names none. */
  version?: string
  path: string
  /** By default, the likeliest. */
  sheet?: string
  /** By default, a guess. */
  mapping?: Mapping
}

/** For a member who also reviews, it holds no word of any answer. */
export interface ResponsesPreview {
  sheets: string[]
  sheet: string
  fields: Field[]
  /** `sample` is the start of the first cell that is filled. */
  columns: { title: string; sample?: string }[]
  mapping: Mapping
  tally: { added: number; same: number; leftOut: number }
  /** The first responses that would come in. */
  rows: { place: Message; case: string; subject: string; confidence: number; start?: string }[]
  /** The first of each severity. */
  problems: Problem[]
  isBlind: boolean
}

/** Imports from a spreadsheet or a list. Each adds only what the workspace lacks. */
export interface TablesApi {
  previewResponses(request: ResponsesRequest): Promise<ResponsesPreview>
  importResponses(request: ResponsesRequest): Promise<ResponsesPreview['tally']>
  /** `otherwise` is the kind of a name whose row does not say. */
  previewGlossary(path: string, otherwise: IdentifierKind): Promise<GlossaryPlan>
  /** Gives how many entries were added or changed. */
  importGlossary(path: string, otherwise: IdentifierKind): Promise<number>
}

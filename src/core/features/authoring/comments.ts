import { fingerprint } from '#core/lib/text/fingerprint'
import type { Note } from '#core/model/benchmark.schema'
import type { CaseContent, CaseDocument } from '#core/model/case.schema'
import { latest } from '#core/model/merge'
import { defineTopic, notesOn } from '#core/model/notes'
import type { RubricPack } from '#core/model/pack.schema'
import { CaseComment, CommentSettled } from '#core/model/review.schema'
import { fieldsOfCase, isFieldName, type FieldName } from './fields'

export const COMMENT = defineTopic('case-comment', CaseComment, latest)
export const COMMENT_SETTLED = defineTopic('case-comment-settled', CommentSettled, latest)

export interface Comment extends CaseComment {
  key: string
  author: string
  at: string
  settled: boolean
}

/** Oldest first. A comment on a field that this version does not know is shown on the whole case. */
export function commentsOn(holder: { notes: Note[]; document?: CaseDocument }): Comment[] {
  const settled = new Map(
    notesOn(holder, COMMENT_SETTLED).map(({ value }) => [value.comment, value.settled]),
  )
  return notesOn(holder, COMMENT).map(({ key, author, at, value }) => ({
    ...value,
    key,
    author,
    at,
    field: isFieldName(value.field, holder.document) ? value.field : 'case_id',
    settled: settled.get(key) ?? false,
  }))
}

/** A comment keeps this, to tell later whether its field has changed since. */
export function fieldFingerprint(pack: RubricPack, content: CaseContent, field: FieldName): string {
  return fingerprint(fieldsOfCase(pack, content, 'es').find(({ name }) => name === field)?.text)
}

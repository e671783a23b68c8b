import type { Static, TSchema } from 'typebox'
import { timestamp } from '#core/lib/clock'
import { conforms } from '#core/lib/schema/validate'
import { CaseContent } from '#core/model/case.schema'
import type { Topic } from '#core/model/notes'
import { RubricPack } from '#core/model/pack.schema'
import {
  AttachmentBody,
  JudgeBody,
  NoteBody,
  ResponseBody,
  ScoringBody,
  SubjectBody,
} from './bodies.schema'
import { change, defineKind, randomKey, type Change } from './record'

// The records that make up a workspace's benchmark. Other subjects define their own kinds.

export const PACK = defineKind('pack', RubricPack)
export const PACK_KEY = 'pack'
export const CASE = defineKind('case', CaseContent)
export const RESPONSE = defineKind('response', ResponseBody)
export const SCORING = defineKind('scoring', ScoringBody)
export const NOTE = defineKind('note', NoteBody)
export const SUBJECT = defineKind('subject', SubjectBody)
export const JUDGE = defineKind('judge', JudgeBody)
export const ATTACHMENT = defineKind('attachment', AttachmentBody)

/** Adds a note, or revises the one under `key`. To remove one, `change(NOTE, key, null)`. */
export function noteChange<Schema extends TSchema>(
  topic: Topic<Schema>,
  value: Static<Schema>,
  { author, about, key = randomKey() }: { author: string; about?: string; key?: string },
): Change {
  if (!conforms(topic.schema, value)) throw new Error(`Not a valid note on ${topic.name}`)
  return change(NOTE, key, {
    about,
    topic: topic.name,
    author,
    at: timestamp(),
    value,
  })
}

import type { Static, TSchema } from 'typebox'
import { CaseContent } from '#core/benchmark/case.schema'
import type { Topic } from '#core/benchmark/notes'
import { timestamp } from '#core/clock'
import { RubricPack } from '#core/rubric/pack.schema'
import { conforms } from '#core/schema/validate'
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

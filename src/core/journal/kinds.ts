import type { Static, TSchema } from 'typebox'
import { timestamp } from '#core/lib/clock'
import { conforms } from '#core/lib/schema/validate'
import { caseFingerprint, runName, scoringKey, type Attachment } from '#core/model/benchmark'
import { CaseContent, type CaseDocument } from '#core/model/case.schema'
import { raterAndRun } from '#core/model/judge-runs'
import { asSet, byField, byPerson, keptApart, latest, removalWins } from '#core/model/merge'
import { mergeNotes, type Topic } from '#core/model/notes'
import { RubricPack } from '#core/model/pack.schema'
import type { ResponseContent } from '#core/model/response.schema'
import { substanceOf } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import {
  AttachmentBody,
  JudgeBody,
  NoteBody,
  ResponseBody,
  ScoringBody,
  SubjectBody,
} from './bodies.schema'
import { change, defineKind, randomKey, type Change, type Kind } from './record'

// The records that make up a workspace's benchmark. Other subjects define their own kinds.

export const PACK = defineKind('pack', RubricPack, byPerson)
export const PACK_KEY = 'pack'
/** A person chooses the text. If either side holds the case out, it stays so. */
export const CASE = defineKind('case', CaseContent, (sides) => {
  const { own, other } = sides
  if (!own || !other) return latest(sides)
  const { value = own, open } = byPerson(sides)
  return { value: other.heldOut && !own.heldOut ? { ...value, heldOut: true } : value, open }
})
export const RESPONSE = defineKind(
  'response',
  ResponseBody,
  byField({ provenance: byField({ timestamp_utc: latest }), prompt: latest, unknown: latest }),
)
/** A person's two scorings are kept as rivals, and go to an arbiter. */
export const SCORING = defineKind('scoring', ScoringBody, (sides) => {
  const { own, other } = sides
  const areRivals = own && other && !own.byJudge && substanceOf(own) !== substanceOf(other)
  return areRivals ? keptApart(sides) : latest(sides)
})
export const NOTE = defineKind('note', NoteBody, mergeNotes)
export const SUBJECT = defineKind(
  'subject',
  SubjectBody,
  byField({
    position: latest,
    entry: byField({ versions: asSet(({ subject_version }) => subject_version, byField()) }),
  }),
)
export const JUDGE = defineKind('judge', JudgeBody, byField({ position: latest, entry: byField() }))
/** Under `responses/` they are failed calls, which an answer clears. */
export const ATTACHMENT = defineKind('attachment', AttachmentBody, (sides) =>
  (sides.own ?? sides.other)?.path.startsWith('responses/')
    ? removalWins<Attachment>()(sides)
    : byPerson(sides),
)

/** Makes the key of something new from what tells it from any other. */
export type KeyMaker = (kind: Kind, identity: unknown[]) => string

/** Two texts under one number are two cases. */
export function newCaseKey(keyOf: KeyMaker, version: string, source: CaseDocument): string {
  return keyOf(CASE, [version, source.case_id, caseFingerprint(source)])
}

/** The answer is part of it, so that no scoring comes to hang from a text that its rater never read. */
export function newResponseKey(
  keyOf: KeyMaker,
  caseKey: string,
  { provenance, answer }: ResponseContent,
): string {
  return keyOf(RESPONSE, [
    caseKey,
    provenance && runName(provenance),
    provenance?.subject_version,
    answer,
  ])
}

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

export function responseChange(keyOf: KeyMaker, caseKey: string, content: ResponseContent): Change {
  return change(RESPONSE, newResponseKey(keyOf, caseKey, content), { caseKey, ...content })
}

/** A second one by the same rater, in the same run, is a revision of the first. */
export function scoringChange(responseKey: string, scoring: ScoringContent): Change {
  return change(SCORING, scoringKey(responseKey, raterAndRun(scoring)), { responseKey, ...scoring })
}

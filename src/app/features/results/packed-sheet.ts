import { oncePerObject } from '#core/lib/collections'
import type { Severity } from '#core/model/pack.schema'
import type { RaterRole } from '#core/model/rulings'
import type { Rating, ScoreSheet, SheetCase, SheetResponse } from '#core/scoring/sheet'
import { TapeReader, TapeWriter, type Tape } from './tape'

/** A sheet on its way to a worker. Copying an object for each rating would freeze the window. */
export type PackedSheet = Omit<ScoreSheet, 'cases'> & {
  cases: (Omit<SheetCase, 'responses'> & { responses: Tape })[]
}

/** With every field named, so that one added to the sheet cannot be forgotten here. */
type Whole<Fields> = Fields & Record<keyof Fields, unknown>

const FLAGS = [
  'filedAsCounting',
  'exposed',
  'misquotes',
  'stale',
  'rival',
  'late',
  'replaced',
] as const

const packCase = oncePerObject(({ responses, ...entry }: SheetCase) => {
  const tape = new TapeWriter()
  tape.number(responses.length)
  for (const response of responses) writeResponse(tape, response)
  return { ...entry, responses: tape.finish() }
})

export function packSheet(sheet: ScoreSheet): PackedSheet {
  return { ...sheet, cases: sheet.cases.map(packCase) }
}

export function unpackSheet(packed: PackedSheet): ScoreSheet {
  const cases = packed.cases.map((entry) => ({
    ...entry,
    responses: new TapeReader(entry.responses).list(readResponse),
  }))
  return { ...packed, cases }
}

function writeResponse(tape: TapeWriter, response: SheetResponse) {
  tape.text(response.key)
  tape.text(response.subject)
  tape.text(response.subjectVersion)
  tape.text(response.run)
  tape.number(response.confidence)
  tape.number(response.length ?? -1)
  tape.number(Number(!!response.stale))
  tape.number(response.ratings.length)
  for (const rating of response.ratings) writeRating(tape, rating)
}

function readResponse(tape: TapeReader): Whole<SheetResponse> {
  const [key, subject, subjectVersion, run] = [tape.text(), tape.text(), tape.text(), tape.text()]
  const [confidence, length, stale] = [tape.number(), tape.number(), tape.number()]
  const ratings = tape.list(readRating)
  return {
    key,
    subject,
    subjectVersion,
    run,
    confidence,
    length: length < 0 ? undefined : length,
    stale: stale ? true : undefined,
    ratings,
  }
}

function writeRating(tape: TapeWriter, rating: Rating) {
  tape.number(FLAGS.reduce((bits, flag, at) => (rating[flag] ? bits | (1 << at) : bits), 0))
  tape.text(rating.rater)
  tape.text(rating.role)
  tape.text(rating.at)
  tape.number(rating.correctness)
  tape.number(rating.scores.length)
  for (const score of rating.scores) tape.number(score)
  tape.number(rating.fails.length)
  for (const { rule, severity } of rating.fails) {
    tape.text(rule)
    tape.text(severity)
  }
}

function readRating(tape: TapeReader): Whole<Rating> {
  const bits = tape.number()
  const has = (flag: (typeof FLAGS)[number]) =>
    bits & (1 << FLAGS.indexOf(flag)) ? true : undefined
  return {
    rater: tape.text(),
    role: tape.text() as RaterRole,
    at: tape.text(),
    correctness: tape.number(),
    scores: tape.list(readScore),
    fails: tape.list(readFail),
    filedAsCounting: has('filedAsCounting'),
    exposed: has('exposed'),
    misquotes: has('misquotes'),
    stale: has('stale'),
    rival: has('rival'),
    late: has('late'),
    replaced: has('replaced'),
  }
}

const readScore = (tape: TapeReader) => tape.number()
const readFail = (tape: TapeReader) => ({ rule: tape.text(), severity: tape.text() as Severity })

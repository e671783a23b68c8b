import type { Static, TSchema } from 'typebox'
import { isRecord } from '#core/lib/collections'
import { parseJson, parseYaml, Unreadable } from '#core/lib/formats/structured'
import type { UnknownField } from '#core/lib/schema/parts'
import { schemaPhrases } from '#core/lib/schema/schema.phrases'
import { isInstant, respelled } from '#core/lib/schema/spelling'
import { takeField, takeUnknownFields } from '#core/lib/schema/unknown-fields'
import { conforms, faultsOf, type Fault } from '#core/lib/schema/validate'
import { message } from '#core/lib/text/message'
import { readTimestamp } from '#core/lib/text/timestamps'
import { benchmarkPhrases as phrases } from '#core/model/benchmark.phrases'
import { normalCaseId } from '#core/model/case-file'
import { DraftGoldAnswer, type CaseDocument, type Gold } from '#core/model/case.schema'
import { answerFaults, caseFaults, goldFaults, scoringFaults } from '#core/model/faults'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import {
  Provenance,
  ResponseFile,
  type Answer,
  type ResponseContent,
} from '#core/model/response.schema'
import { ScoringFile, type ScoringForm } from '#core/model/scoring.schema'
import { parseGold } from '../gold-file'
import { parseRetypedCase } from './retyped-case'
import type { PlacedFile } from './sources'
import { spellingOf } from './vocabulary'

// One function per kind of file. Each returns a valid value, or throws Unreadable or Invalid.
// A response or a scoring that is clean, as nearly all are, skips the respelling.

/** A file that reads, but breaks its rules. */
export class Invalid extends Error {
  constructor(readonly faults: Fault[]) {
    super('Invalid file')
  }
}

function ensure(faults: Fault[]) {
  if (faults.length) throw new Invalid(faults)
}

export function checked<Schema extends TSchema>(schema: Schema, value: unknown): Static<Schema> {
  ensure(faultsOf(schema, value))
  return value as Static<Schema>
}

function ensureVersion(file: PlacedFile, found: string) {
  if (found !== file.version)
    throw new Unreadable(
      message(phrases.wrongVersion, { found, folder: file.version }),
      'benchmark_version',
    )
}

type Kind = keyof ReturnType<typeof spellingOf>['shapes']

function inOurSpelling(pack: RubricPack, kind: Kind, parsed: unknown): unknown {
  const { shapes, vocabulary } = spellingOf(pack)
  const { value, doubts } = respelled(shapes[kind], parsed, vocabulary)
  ensure(doubts)
  return value
}

/** A value of a closed schema, less the fields that it does not know. */
function withoutUnknown<Schema extends TSchema>(schema: Schema, value: unknown) {
  const { unknown, faults } = takeUnknownFields(schema, value)
  ensure(faults)
  return { known: value as Static<Schema>, unknown }
}

/** Python writes a decomposed accent as an escape, which reading the file's text cannot compose. */
const hasEscapedAccent = (json: string) => json.includes('\\') && /\\u03[0-6]/.test(json)

const isUsualTime = (timestamp: string) => timestamp.endsWith('Z') || isInstant(timestamp)

export function readCaseFile(file: PlacedFile, pack: RubricPack): CaseDocument {
  const parsed = parseRetypedCase(file.text(), pack)
  ensure(caseFaults(pack, parsed))
  return parsed
}

/** A reporting date as year-month-day. It is free text, so anything but a plain day stays. */
export function plainDay(typed: string): { day: string; doubts: Fault[] } {
  const { iso, ambiguous } = (/:/.test(typed) ? undefined : readTimestamp(typed)) ?? {}
  const doubt = message(schemaPhrases.ambiguousDate, { found: JSON.stringify(typed) })
  return {
    day: iso?.slice(0, 10) ?? typed,
    doubts: ambiguous ? [{ path: ['reporting_date'], message: doubt }] : [],
  }
}

export function readGoldFile(file: PlacedFile, pack: RubricPack): Gold {
  const parts = parseGold(file.text())
  const spelled = inOurSpelling(pack, 'gold', parts.answer)
  const { known: answer, unknown } = withoutUnknown(DraftGoldAnswer, spelled)
  answer.case_id = normalCaseId(answer.case_id)
  ensure(goldFaults(pack, answer))
  ensureVersion(file, answer.benchmark_version)
  return { ...parts, answer, ...(unknown.length > 0 && { unknown }) }
}

/** No figure rests on a registry's dates, so a doubtful one is returned and stops nothing. */
export function readRegistryFile<Schema extends TSchema>(
  schema: Schema,
  file: PlacedFile,
  pack: RubricPack,
): { registry: Static<Schema>; doubts: Fault[] } {
  const { shapes, vocabulary } = spellingOf(pack)
  const shape = file.place.kind === 'judges' ? shapes.judges : shapes.subjects
  const { value, doubts } = respelled(shape, parseYaml(file.text()), vocabulary)
  ensure(doubts.filter((doubt) => doubt.message.code !== schemaPhrases.ambiguousDate.code))
  return { registry: checked(schema, value), doubts }
}

interface ReadResponse {
  caseId: string
  content: ResponseContent & { provenance: Provenance }
}

export function readResponseFile(file: PlacedFile, pack: RubricPack): ReadResponse {
  const text = file.text()
  const parsed = parseJson(text)
  const isValid = conforms(ResponseFile, parsed) && answerFaults(pack, parsed).length === 0
  if (isValid && isUsualTime(parsed.timestamp_utc) && !hasEscapedAccent(text)) {
    const read = splitResponse(file, pack, parsed)
    // An unknown field may be a known one in another spelling.
    if (!read.content.unknown) return read
  }

  const value = inOurSpelling(pack, 'response', isValid ? parseJson(text) : parsed)
  const { confidence } = isRecord(value) ? value : {}
  if (typeof confidence === 'number' && confidence > 0 && confidence < 1)
    throw new Unreadable(
      message(phrases.fractionalConfidence, { found: String(confidence) }),
      'confidence',
    )
  ensure([...faultsOf(ResponseFile, value), ...(isRecord(value) ? answerFaults(pack, value) : [])])
  return splitResponse(file, pack, value as Static<typeof ResponseFile>)
}

function splitResponse(
  file: PlacedFile,
  pack: RubricPack,
  fields: Static<typeof ResponseFile> & Record<string, unknown>,
): ReadResponse {
  ensureVersion(file, fields.benchmark_version)
  const answer: Record<string, unknown> = {}
  const provenance: Record<string, unknown> = {}
  const unknown: UnknownField[] = []
  for (const name in fields) {
    const field = fields[name]
    const criterion = pack.criteria.find(({ key }) => key === name)
    if (Object.hasOwn(Provenance.properties, name)) provenance[name] = field
    else if (criterion) {
      answer[name] = field
      if (criterion.answer === 'groups') takeUnknownParts(criterion, answer, unknown)
    } else if (!Object.hasOwn(ResponseFile.properties, name))
      unknown.push({ path: [name], value: field })
  }
  return {
    caseId: normalCaseId(fields.case_id),
    content: {
      answer: answer as Answer,
      provenance: provenance as Provenance,
      unknown: unknown.length ? unknown : undefined,
    },
  }
}

function takeUnknownParts(
  { key, parts = [] }: Criterion,
  answer: Record<string, unknown>,
  unknown: UnknownField[],
) {
  for (const [at, group] of (answer[key] as object[]).entries())
    for (const name in group)
      if (!parts.some((part) => part.key === name)) unknown.push(takeField(answer, [key, at, name]))
}

interface ReadScoring {
  ref: ScoringFile['response_ref']
  form: ScoringForm
  unknown: UnknownField[]
}

export function readScoringFile(file: PlacedFile, pack: RubricPack): ReadScoring {
  const text = file.text()
  const parsed = parseJson(text)
  const isClean =
    conforms(ScoringFile, parsed) &&
    scoringFaults(pack, parsed).length === 0 &&
    Object.keys(parsed.criterion_scores).length === pack.criteria.length &&
    isUsualTime(parsed.scoring_timestamp_utc) &&
    !hasEscapedAccent(text)
  if (isClean) return splitScoring(file, parsed, [])

  const { known, unknown } = withoutUnknown(ScoringFile, inOurSpelling(pack, 'scoring', parsed))
  ensure(scoringFaults(pack, known))
  for (const name of Object.keys(known.criterion_scores))
    if (!pack.criteria.some(({ key }) => key === name))
      unknown.push(takeField(known, ['criterion_scores', name]))
  return splitScoring(file, known, unknown)
}

function splitScoring(file: PlacedFile, fields: ScoringFile, unknown: UnknownField[]): ReadScoring {
  ensureVersion(file, fields.benchmark_version)
  // A rest pattern would take longer than the whole validation.
  const form: Record<string, unknown> = {}
  for (const name in fields)
    if (name !== 'benchmark_version' && name !== 'response_ref')
      form[name] = fields[name as keyof ScoringFile]
  const ref = fields.response_ref
  ref.case_id = normalCaseId(ref.case_id)
  return { ref, form: form as ScoringForm, unknown }
}

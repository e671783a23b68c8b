import type { Static, TSchema } from 'typebox'
import { isRecord, parseJson, Unreadable } from '#core/formats/structured'
import { benchmarkPhrases as phrases } from '#core/locales/benchmark'
import type { Criterion, RubricPack } from '#core/rubric/pack.schema'
import type { UnknownField } from '#core/schema/parts'
import { respelled } from '#core/schema/spelling'
import { takeField, takeUnknownFields } from '#core/schema/unknown-fields'
import { conforms, faultsOf, type Fault } from '#core/schema/validate'
import { message } from '#core/text/message'
import { normalCaseId, parseCase } from '../case-file'
import { DraftGoldAnswer, type CaseDocument, type Gold } from '../case.schema'
import { answerFaults, caseFaults, goldFaults, scoringFaults } from '../faults'
import { parseGold } from '../gold-file'
import { Provenance, ResponseFile, type ResponseContent } from '../response.schema'
import { ScoringFile, type ScoringForm } from '../scoring.schema'
import type { PlacedFile } from './sources'

// One function per kind of file. Each returns a valid value, or throws Unreadable or Invalid.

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

/** Only a file that fails its schema pays for respelling. */
function conformed<Schema extends TSchema>(
  schema: Schema,
  parsed: unknown,
): { value: Static<Schema>; unknown: UnknownField[] } {
  if (conforms(schema, parsed)) return { value: parsed, unknown: [] }
  const value = respelled(schema, parsed)
  const { unknown, faults } = takeUnknownFields(schema, value)
  ensure(faults)
  return { value: value as Static<Schema>, unknown }
}

const ifAny = (unknown: UnknownField[]) => (unknown.length ? { unknown } : {})

export function readCaseFile(file: PlacedFile, pack: RubricPack): CaseDocument {
  const parsed = parseCase(file.text())
  ensure(caseFaults(pack, parsed))
  return parsed
}

export function readGoldFile(file: PlacedFile, pack: RubricPack): Gold {
  const parts = parseGold(file.text())
  const { value: answer, unknown } = conformed(DraftGoldAnswer, parts.answer)
  answer.case_id = normalCaseId(answer.case_id)
  ensure(goldFaults(pack, answer))
  ensureVersion(file, answer.benchmark_version)
  return { ...parts, answer, ...ifAny(unknown) }
}

export function readResponseFile(
  file: PlacedFile,
  pack: RubricPack,
): { caseId: string; content: ResponseContent & { provenance: Provenance } } {
  const parsed = parseJson(file.text())
  const isClean = conforms(ResponseFile, parsed)
  const value = isClean ? parsed : respelled(ResponseFile, parsed)
  if (
    isRecord(value) &&
    typeof value.confidence === 'number' &&
    value.confidence > 0 &&
    value.confidence < 1
  )
    throw new Unreadable(
      message(phrases.fractionalConfidence, { found: String(value.confidence) }),
      'confidence',
    )
  ensure([
    ...(isClean ? [] : faultsOf(ResponseFile, value)),
    ...(isRecord(value) ? answerFaults(pack, value) : []),
  ])
  const fields = value as Static<typeof ResponseFile> & Record<string, unknown>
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
      answer: answer as ResponseContent['answer'],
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
  ;(answer[key] as object[]).forEach((group, at) => {
    for (const name in group)
      if (!parts.some((part) => part.key === name)) unknown.push(takeField(answer, [key, at, name]))
  })
}

export function readScoringFile(
  file: PlacedFile,
  pack: RubricPack,
): { ref: ScoringFile['response_ref']; form: ScoringForm; unknown: UnknownField[] } {
  const { value, unknown } = conformed(ScoringFile, parseJson(file.text()))
  const form = formOf(value)
  ensure(scoringFaults(pack, form))
  ensureVersion(file, value.benchmark_version)
  const names = Object.keys(form.criterion_scores)
  if (names.length > pack.criteria.length)
    for (const name of names)
      if (!pack.criteria.some(({ key }) => key === name))
        unknown.push(takeField(form, ['criterion_scores', name]))
  const ref = value.response_ref
  ref.case_id = normalCaseId(ref.case_id)
  return { ref, form, unknown }
}

/** A rest pattern would take longer than the whole validation. */
function formOf(file: ScoringFile): ScoringForm {
  const form: Record<string, unknown> = {}
  for (const name in file)
    if (name !== 'benchmark_version' && name !== 'response_ref')
      form[name] = file[name as keyof ScoringFile]
  return form as ScoringForm
}

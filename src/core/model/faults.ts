import { isRecord } from '#core/lib/collections'
import { readMarkdownTable } from '#core/lib/formats/markdown-table'
import { schemaPhrases } from '#core/lib/schema/schema.phrases'
import { faultsOf, type Fault } from '#core/lib/schema/validate'
import { message, type Message } from '#core/lib/text/message'
import { benchmarkPhrases as phrases } from './benchmark.phrases'
import { sectionOfKind, sectionsOf, sectionTexts } from './case-sections'
import { GoldAnswer, type CaseContent, type CaseDocument } from './case.schema'
import { loadScores } from './long-text'
import { caseIdOf, familyOf, maxTotal, scaleOf } from './pack'
import type { RubricPack } from './pack.schema'
import type { ScoringForm, TriggeredFail } from './scoring.schema'

// The schemas are the same for every pack. These are the checks that need the pack.

const fault = (path: Fault['path'], reason: Message): Fault[] => [{ path, message: reason }]

function oneOf(path: Fault['path'], found: string | number, allowed: (string | number)[]) {
  if (allowed.includes(found)) return []
  const params = { found: JSON.stringify(found), allowed: allowed.join(', ') }
  return fault(path, message(schemaPhrases.oneOf, params))
}

export function caseFaults(pack: RubricPack, source: CaseDocument): Fault[] {
  const texts = new Map(Object.entries({ case_id: source.case_id, ...sectionTexts(source) }))
  const empty = ['case_id', ...sectionsOf(pack).map(({ key }) => key)].filter(
    (key) => !texts.get(key)?.trim(),
  )
  const faults = empty.flatMap((section) => fault([section], phrases.emptySection))
  if (source.case_id && !familyOf(pack, source.case_id)) {
    const families = pack.families.map(({ key }) => key)
    const example = caseIdOf(pack, families[0] ?? '', 1)
    const params = { found: source.case_id, example, families: families.join(', ') }
    faults.push(...fault(['case_id'], message(phrases.caseId, params)))
  }
  const table = sectionOfKind(pack, 'table') ?? ''
  const readings = texts.get(table) ?? ''
  if (readings.trim() && readMarkdownTable(readings).length < 2)
    faults.push(...fault([table], phrases.noTable))
  return faults
}

/** What keeps a gold from being finished. */
export function goldFaults(pack: RubricPack, answer: GoldAnswer): Fault[] {
  const { rubric_floor: floor, rubric_ceiling: ceiling } = answer
  const limit = maxTotal(pack)
  const family = familyOf(pack, answer.case_id)
  return [
    ...faultsOf(GoldAnswer, answer),
    ...oneOf(['family'], answer.family, family ? [family] : pack.families.map(({ key }) => key)),
    ...oneOf(
      ['case_type'],
      answer.case_type,
      pack.case_types.map(({ key }) => key),
    ),
    ...(ceiling > limit
      ? fault(['rubric_ceiling'], message(schemaPhrases.maximum, { found: ceiling, limit }))
      : []),
    ...(floor > ceiling || floor >= limit
      ? fault(['rubric_floor'], message(phrases.floorTooHigh, { floor, ceiling }))
      : []),
    ...(answer.case_specific_automatic_fails.length > pack.max_case_fails
      ? fault(
          ['case_specific_automatic_fails'],
          message(schemaPhrases.tooMany, { limit: pack.max_case_fails }),
        )
      : []),
  ]
}

/** Whether a case and its gold, if it has one, can be written as valid files. */
export function isFinished(pack: RubricPack, content: CaseContent): boolean {
  return (
    caseFaults(pack, content.document).length === 0 &&
    (!content.gold || goldFaults(pack, content.gold.answer).length === 0)
  )
}

// The checks below run on every response and scoring, so a valid one allocates next to nothing.

export function answerFaults(pack: RubricPack, response: Record<string, unknown>): Fault[] {
  const faults: Fault[] = []
  for (const { key, answer, parts = [] } of pack.criteria) {
    const value = response[key]
    if (answer === 'text') {
      if (!isText(value)) faults.push(...notText([key], value))
    } else if (!Array.isArray(value)) faults.push(...wrongType([key], value, 'array'))
    else if (value.length === 0)
      faults.push(...fault([key], message(schemaPhrases.tooFew, { limit: 1 })))
    else
      value.forEach((entry: unknown, at) => {
        if (answer === 'list') {
          if (!isText(entry)) faults.push(...notText([key, at], entry))
        } else if (!isRecord(entry)) faults.push(...wrongType([key, at], entry, 'object'))
        else
          for (const { key: part } of parts)
            if (!isText(entry[part])) faults.push(...notText([key, at, part], entry[part]))
      })
  }
  return faults
}

const isText = (value: unknown) => typeof value === 'string' && value !== ''

function notText(path: Fault['path'], value: unknown) {
  return value === '' ? fault(path, schemaPhrases.empty) : wrongType(path, value, 'string')
}

function wrongType(path: Fault['path'], value: unknown, type: string) {
  if (value === undefined) return fault(path, schemaPhrases.required)
  return fault(
    path,
    message(schemaPhrases.type, { found: JSON.stringify(value).slice(0, 40), type }),
  )
}

export function scoringFaults(pack: RubricPack, form: ScoringForm): Fault[] {
  const faults: Fault[] = []
  const scores = loadScores(form)
  for (const criterion of pack.criteria) {
    const given = scores[criterion.key]?.score
    if (criterion.levels.some(({ score }) => score === given)) continue
    const path = ['criterion_scores', criterion.key]
    faults.push(
      ...(given !== undefined
        ? oneOf([...path, 'score'], given, scaleOf(criterion))
        : fault(path, schemaPhrases.required)),
    )
  }
  if (!pack.correctness.some(({ value }) => value === form.correctness)) {
    const allowed = pack.correctness.map(({ value }) => value)
    faults.push(...oneOf(['correctness'], form.correctness, allowed))
  }
  form.automatic_fails_triggered.forEach((fail, at) => {
    if (fail.type === 'generic') faults.push(...genericFailFaults(pack, fail, at))
  })
  return faults
}

function genericFailFaults(pack: RubricPack, { reference, severity }: TriggeredFail, at: number) {
  const path = ['automatic_fails_triggered', at]
  const rule = pack.generic_fails.find(({ id }) => id === reference)
  if (!rule)
    return oneOf(
      [...path, 'reference'],
      reference,
      pack.generic_fails.map(({ id }) => id),
    )
  return rule.severity === 'critical' && severity !== 'critical'
    ? fault([...path, 'severity'], message(phrases.loweredSeverity, { rule: rule.id }))
    : []
}

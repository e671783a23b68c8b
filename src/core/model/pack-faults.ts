import type { Fault } from '#core/lib/schema/validate'
import { message } from '#core/lib/text/message'
import { caseOf, sectionsOf } from './case-sections'
import { CaseDocument, GoldAnswer } from './case.schema'
import { maxTotal, scaleOf } from './pack'
import { packPhrases as phrases } from './pack.phrases'
import type { RubricPack } from './pack.schema'

// A criterion's key names a field of a response file and a measure of the report.
const RESERVED_KEYS = [
  ...['case_id', 'benchmark_version', 'subject_id', 'subject_version', 'served_model', 'track'],
  ...['run_id', 'timestamp_utc', 'confidence', 'total', 'verdict', 'critical', 'correctness'],
]

// A section's key names a field of a case, of the editor, and of a model's draft.
const RESERVED_SECTIONS = [
  ...Object.keys(CaseDocument.properties).filter((name) => !Object.hasOwn(caseOf({}), name)),
  ...Object.keys(GoldAnswer.properties),
  ...['origin', 'numbers', 'checklists', 'prose', 'private', 'omit', 'operating_data'],
  ...['hypothesis', 'key_signals', 'requested_datum', 'action', 'rationale'],
]

const BLANKS = {
  subject: ['case'],
  judge: ['case', 'gold', 'rules', 'response'],
  draft: ['failure'],
}

/** What the schema cannot say about a pack. */
export function packFaults(pack: RubricPack): Fault[] {
  const faults: Fault[] = [
    ...(['families', 'case_types', 'criteria'] as const).flatMap((field) =>
      repeated(
        field,
        pack[field].map(({ key }) => key),
      ),
    ),
    ...sectionFaults(pack),
    ...promptFaults(pack),
    ...templateFaults(pack),
    ...repeated(
      'generic_fails',
      pack.generic_fails.map(({ id }) => id),
    ),
  ]
  pack.criteria.forEach((criterion, at) => {
    const scale = scaleOf(criterion)
    if (scale.some((score, step) => score <= (scale[step - 1] ?? -1)))
      faults.push({ path: ['criteria', at, 'levels'], message: phrases.scaleOrder })
    if (RESERVED_KEYS.includes(criterion.key))
      faults.push({
        path: ['criteria', at, 'key'],
        message: message(phrases.reservedKey, { key: criterion.key }),
      })
    if (criterion.answer === 'groups' && !criterion.parts?.length)
      faults.push({ path: ['criteria', at, 'parts'], message: phrases.noParts })
  })
  const { pass, conditional } = pack.thresholds
  if (conditional < 0 || conditional > pass || pass > maxTotal(pack))
    faults.push({
      path: ['thresholds'],
      message: message(phrases.thresholdOrder, { max: maxTotal(pack) }),
    })
  return faults
}

function sectionFaults({ sections = [] }: RubricPack): Fault[] {
  const keys = sections.map(({ key }) => key)
  const tables = sections.filter(({ kind }) => kind === 'table')
  return [
    ...repeated('sections', keys),
    ...keys.flatMap((key, at) =>
      RESERVED_SECTIONS.includes(key)
        ? { path: ['sections', at, 'key'], message: message(phrases.reservedKey, { key }) }
        : [],
    ),
    ...(tables.length > 1 ? [{ path: ['sections'], message: phrases.twoTables }] : []),
  ]
}

/** A call with no case or no response in it would be paid for and scored all the same. */
function promptFaults({ prompts = {} }: RubricPack): Fault[] {
  return (['subject', 'judge', 'draft'] as const).flatMap((name) => {
    const prompt = prompts[name]
    const missing = BLANKS[name].filter(
      (blank) => prompt && !prompt.user.join().includes(`{${blank}}`),
    )
    return missing.map((blank) => ({
      path: ['prompts', name, 'user'],
      message: message(phrases.noBlank, { blank }),
    }))
  })
}

function templateFaults(pack: RubricPack): Fault[] {
  const { templates, variables } = pack
  const all = [templates?.common ?? [], Object.values(templates?.families ?? {})].flat()
  const unknown = (used: string[], known: string[]) => used.filter((key) => !known.includes(key))
  const keysOf = (list: { key: string }[]) => list.map(({ key }) => key)
  return [
    ...unknown(
      all.flatMap(({ texts }) => Object.keys(texts)),
      keysOf(sectionsOf(pack)),
    ),
    ...unknown(
      all.flatMap((one) => one.variables),
      Object.keys(variables ?? {}),
    ),
  ].map((key) => ({ path: ['templates'], message: message(phrases.unknownKey, { key }) }))
}

function repeated(field: string, keys: string[]): Fault[] {
  return keys.flatMap((key, at) =>
    keys.indexOf(key) < at
      ? { path: [field, at], message: message(phrases.repeatedKey, { key }) }
      : [],
  )
}

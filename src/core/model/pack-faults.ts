import type { Fault } from '#core/lib/schema/validate'
import { message, type Message } from '#core/lib/text/message'
import { caseOf, sectionsOf } from './case-sections'
import { CaseDocument, GoldAnswer } from './case.schema'
import { maxTotal, scaleOf } from './pack'
import { packPhrases as phrases } from './pack.phrases'
import type { Criterion, RubricPack } from './pack.schema'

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
  const { pass, conditional } = pack.thresholds
  const max = maxTotal(pack)
  const ruleIds = pack.generic_fails.map(({ id }) => id)
  const isMisordered = conditional < 0 || conditional > pass || pass > max
  return [
    ...repeated('families', keysOf(pack.families)),
    ...repeated('case_types', keysOf(pack.case_types)),
    ...repeated('criteria', keysOf(pack.criteria)),
    ...sectionFaults(pack),
    ...promptFaults(pack),
    ...templateFaults(pack),
    ...repeated('generic_fails', ruleIds),
    ...pack.criteria.flatMap(criterionFaults),
    ...faultIf(isMisordered, ['thresholds'], message(phrases.thresholdOrder, { max })),
  ]
}

const faultIf = (applies: boolean, path: Fault['path'], reason: Message): Fault[] =>
  applies ? [{ path, message: reason }] : []

const keysOf = (list: { key: string }[]) => list.map(({ key }) => key)

function criterionFaults(criterion: Criterion, at: number): Fault[] {
  const { key, answer, parts } = criterion
  const isMisordered = scaleOf(criterion).some((score, step, all) => score <= (all[step - 1] ?? -1))
  return [
    ...faultIf(isMisordered, ['criteria', at, 'levels'], phrases.scaleOrder),
    ...reserved(RESERVED_KEYS, key, ['criteria', at, 'key']),
    ...faultIf(answer === 'groups' && !parts?.length, ['criteria', at, 'parts'], phrases.noParts),
  ]
}

function sectionFaults({ sections = [] }: RubricPack): Fault[] {
  const tables = sections.filter(({ kind }) => kind === 'table')
  return [
    ...repeated('sections', keysOf(sections)),
    ...sections.flatMap(({ key }, at) => reserved(RESERVED_SECTIONS, key, ['sections', at, 'key'])),
    ...faultIf(tables.length > 1, ['sections'], phrases.twoTables),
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
  const { templates, variables = {} } = pack
  const all = [templates?.common ?? [], Object.values(templates?.families ?? {})].flat()
  const usedSections = all.flatMap(({ texts }) => Object.keys(texts))
  const usedVariables = all.flatMap((one) => one.variables)
  return [
    ...usedSections.filter((key) => !keysOf(sectionsOf(pack)).includes(key)),
    ...usedVariables.filter((key) => !Object.hasOwn(variables, key)),
  ].map((key) => ({ path: ['templates'], message: message(phrases.unknownKey, { key }) }))
}

function reserved(keys: string[], key: string, path: Fault['path']): Fault[] {
  return faultIf(keys.includes(key), path, message(phrases.reservedKey, { key }))
}

function repeated(field: string, keys: string[]): Fault[] {
  return keys.flatMap((key, at) =>
    faultIf(keys.indexOf(key) < at, [field, at], message(phrases.repeatedKey, { key })),
  )
}

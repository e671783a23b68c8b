import { writeMarkdownTable } from '#core/lib/formats/markdown-table'
import type { Language, Localized } from '#core/lib/text/message'
import type { RubricPack } from '#core/model/pack.schema'
import templates from '#rubrics/ro-v1/templates.json'
import variables from '#rubrics/ro-v1/variables.json'
import type { CaseStart } from './report-parts'

export interface Variable {
  name: Localized
  /** The usual one first. */
  units: string[]
}

interface Template {
  context: Localized
  variables: string[]
  history: Localized
}

const VARIABLES: Record<string, Variable | undefined> = variables
const FAMILIES: Record<string, Template | undefined> = templates.families

export function defaultHeader(language: Language): string[] {
  return templates.header.map((name) => name[language])
}

/** A copy of the pack keeps its templates; a pack for another trade has none. */
export function hasTemplates(pack: RubricPack): boolean {
  return pack.case_prefix === templates.case_prefix
}

/** Every known variable, those usual in the family first. */
export function variablesFor(pack: RubricPack, family?: string): Variable[] {
  if (!hasTemplates(pack)) return []
  return named([...new Set([...usualKeys(family), ...Object.keys(VARIABLES)])])
}

export function usualVariables(pack: RubricPack, family?: string): Variable[] {
  return hasTemplates(pack) ? named(usualKeys(family)) : []
}

/** A family that the committee has added gets the part that all families share. */
export function startFromTemplate(pack: RubricPack, family: string, language: Language): CaseStart {
  const own = FAMILIES[family]
  const header = defaultHeader(language)
  const rows = usualVariables(pack, family).map(({ name }) =>
    header.map((_, column) => (column ? '' : name[language])),
  )
  const joined = (parts: (Localized | undefined)[], gap: string) =>
    hasTemplates(pack) ? parts.flatMap((part) => part?.[language] ?? []).join(gap) : ''
  return {
    plant_context: joined([templates.common.context, own?.context], ' '),
    operational_data: rows.length ? writeMarkdownTable([header, ...rows]) : '',
    recent_history: joined([own?.history, templates.common.history], '\n'),
    reporting_party: '',
    privateNotes: '',
  }
}

/** The prompts of a template, such as ‹capacity›, that are still in a text. */
export function blanksIn(text: string): string[] {
  return text.match(/‹[^‹›\n]*›/g) ?? []
}

function usualKeys(family = '') {
  return [...templates.common.variables, ...(FAMILIES[family]?.variables ?? [])]
}

function named(keys: string[]) {
  return keys.flatMap((key) => VARIABLES[key] ?? [])
}

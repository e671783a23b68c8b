import { writeMarkdownTable } from '#core/lib/formats/markdown-table'
import type { Language } from '#core/lib/text/message'
import { sectionsOf } from '#core/model/case-sections'
import type { Section, Variable } from '#core/model/pack-parts.schema'
import type { WholePack } from '#core/model/whole-pack'
import type { CaseStart } from './report-parts'

export function defaultHeader({ templates }: WholePack, language: Language): string[] {
  return templates.header.map((name) => name[language])
}

/** A family that the committee has added gets the part that all families share. */
export function templatesFor({ templates }: WholePack, family = '') {
  return [templates.common, templates.families[family]].filter((one) => !!one)
}

/** Every known variable, those usual in the family first. */
export function variablesFor(pack: WholePack, family?: string): Variable[] {
  return [...new Set([...usualVariables(pack, family), ...Object.values(pack.variables)])]
}

export function usualVariables(pack: WholePack, family?: string): Variable[] {
  const keys = templatesFor(pack, family).flatMap(({ variables }) => variables)
  return keys.flatMap((key) => pack.variables[key] ?? [])
}

export function startFromTemplate(pack: WholePack, family: string, language: Language): CaseStart {
  const header = defaultHeader(pack, language)
  const rows = usualVariables(pack, family).map(({ name }) =>
    header.map((_, column) => (column ? '' : name[language])),
  )
  function textOf({ key, kind }: Section) {
    if (kind === 'table') return rows.length ? writeMarkdownTable([header, ...rows]) : ''
    const parts = templatesFor(pack, family).flatMap(({ texts }) => texts[key]?.[language] ?? [])
    // A history ends on the day that every family shares.
    return kind === 'history' ? parts.reverse().join('\n') : parts.join(' ')
  }
  const texts = sectionsOf(pack).map((section) => [section.key, textOf(section)] as const)
  return { ...Object.fromEntries(texts), privateNotes: '' }
}

/** The prompts of a template, such as ‹capacity›, that are still in a text. */
export function blanksIn(text: string): string[] {
  return text.match(/‹[^‹›\n]*›/g) ?? []
}

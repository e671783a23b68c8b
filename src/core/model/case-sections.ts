import { sameContent } from '#core/lib/text/fingerprint'
import type { CaseDocument } from './case.schema'
import type { Section } from './pack-parts.schema'
import type { RubricPack } from './pack.schema'
import { sectionHints as hints, sectionNames as names } from './pack.phrases'

export type WithSections = Pick<RubricPack, 'sections'>

/** Those of the committee's file format, for a pack that names none. */
const STANDARD: Section[] = [
  { key: 'plant_context', kind: 'text', name: names.plant_context, hint: hints.context },
  { key: 'operational_data', kind: 'table', name: names.operational_data },
  { key: 'recent_history', kind: 'history', name: names.recent_history, hint: hints.history },
  { key: 'reporting_party', kind: 'line', name: names.reporting_party, hint: hints.party },
  { key: 'reporting_date', kind: 'line', name: names.reporting_date },
]
const STANDARD_KEYS = STANDARD.map(({ key }) => key)

/** A section under this key is day 0 to the anonymizer, and goes out as a neutral date. */
export const REPORTING_DATE = 'reporting_date'

export const sectionsOf = (pack: WithSections): Section[] => pack.sections ?? STANDARD

export function sectionOfKind(pack: WithSections, kind: Section['kind']): string | undefined {
  return sectionsOf(pack).find((one) => one.kind === kind && one.key !== REPORTING_DATE)?.key
}

/**
 * A case's sections in order, by key. A case lists its own, so that whatever scans, writes or sends
 * one finds every section without asking a pack.
 */
export function sectionTexts(source: CaseDocument): Record<string, string> {
  const held: Record<string, unknown> = source
  return Object.fromEntries(
    (source.sections ?? STANDARD_KEYS).map((key) => {
      const text = held[key]
      return [key, typeof text === 'string' ? text : '']
    }),
  )
}

export function textOfKinds(
  pack: WithSections,
  source: CaseDocument,
  ...kinds: Section['kind'][]
): string {
  const texts = sectionTexts(source)
  const own = sectionsOf(pack).filter(({ kind }) => kinds.includes(kind))
  return own.flatMap(({ key }) => texts[key] || []).join('\n')
}

/** A case with the pack's sections and nothing else. */
export function caseOf(
  pack: WithSections,
  case_id = '',
  texts: Record<string, string> = {},
): CaseDocument {
  const keys = sectionsOf(pack).map(({ key }) => key)
  return {
    case_id,
    ...(pack.sections && { sections: keys }),
    ...Object.fromEntries(keys.map((key) => [key, Object.hasOwn(texts, key) ? texts[key] : ''])),
  }
}

/** A case that was begun under another pack. What this one has no section for becomes an extra one. */
export function underPack(pack: WithSections, source: CaseDocument): CaseDocument {
  const { case_id, preamble, other_sections = [] } = source
  const texts = sectionTexts(source)
  const fitted = caseOf(pack, case_id, texts)
  if (sameContent(fitted.sections, source.sections)) return source
  const left = Object.entries(texts).filter(([key, text]) => text && !Object.hasOwn(fitted, key))
  const others = [...left.map(([heading, text]) => ({ heading, text })), ...other_sections]
  return { ...fitted, preamble, other_sections: others.length ? others : undefined }
}

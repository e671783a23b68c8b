import { sectionTexts } from '#core/model/case-sections'
import type { CaseContent, CaseDocument } from '#core/model/case.schema'
import type { CasePrivacy, GlossaryEntry, KeptFinding } from '#core/model/privacy.schema'
import { keepFinding, reopenFinding, replaceFindings } from './edits'
import { emptyPrivacy, type Fields, type Finding, type Scan, type Scanner } from './finding'

export type PrivateCase = Pick<CaseContent, 'document' | 'details'>

/** A replacement can uncover a name that leaned on the one before it. */
const MOST_ROUNDS = 4

/** Every text of a case's public half, by path: `plant_context`, `other_sections.0.text`. */
export function fieldsOf(source: CaseDocument): Fields {
  const fields: Fields = source.preamble ? { preamble: source.preamble } : {}
  Object.assign(fields, sectionTexts(source))
  source.other_sections?.forEach(({ heading, text }, index) => {
    fields[`other_sections.${index}.heading`] = heading
    fields[`other_sections.${index}.text`] = text
  })
  return fields
}

function withFields(source: CaseDocument, fields: Fields): CaseDocument {
  const changed = { ...source }
  for (const section of [...Object.keys(sectionTexts(source)), 'preamble']) {
    const text = fields[section]
    if (text !== undefined) Object.assign(changed, { [section]: text })
  }
  if (source.other_sections)
    changed.other_sections = source.other_sections.map(({ heading, text }, index) => ({
      heading: fields[`other_sections.${index}.heading`] ?? heading,
      text: fields[`other_sections.${index}.text`] ?? text,
    }))
  return changed
}

export function privacyOf({ details }: PrivateCase): CasePrivacy {
  return details.privacy ?? emptyPrivacy()
}

export function withPrivacy<Case extends PrivateCase>(content: Case, privacy: CasePrivacy): Case {
  return { ...content, details: { ...content.details, privacy } }
}

export function scanCase(
  scanner: Scanner,
  content: PrivateCase,
  glossary: readonly GlossaryEntry[],
): Scan {
  return scanner(fieldsOf(content.document), { glossary, privacy: privacyOf(content) })
}

/** Replaces some findings of the case's latest scan, or all that are open. */
export function replaceInCase<Case extends PrivateCase>(
  content: Case,
  scan: Scan,
  findings?: Finding[],
): Case {
  const before = { fields: fieldsOf(content.document), privacy: privacyOf(content) }
  const { fields, privacy } = replaceFindings(before, scan, findings)
  return withPrivacy({ ...content, document: withFields(content.document, fields) }, privacy)
}

export function keepInCase<Case extends PrivateCase>(content: Case, keeping: KeptFinding): Case {
  return withPrivacy(content, keepFinding(privacyOf(content), keeping))
}

export function reopenInCase<Case extends PrivateCase>(content: Case, text: string): Case {
  return withPrivacy(content, reopenFinding(privacyOf(content), text))
}

/** The case with every proposed replacement applied, and what is left open. `scan` is its latest. */
export function anonymizeCase<Case extends PrivateCase>(
  scanner: Scanner,
  content: Case,
  glossary: readonly GlossaryEntry[],
  scan = scanCase(scanner, content, glossary),
): { content: Case; left: Finding[] } {
  for (let round = 0; round < MOST_ROUNDS && scan.open.length > 0; round++) {
    content = replaceInCase(content, scan)
    scan = scanCase(scanner, content, glossary)
  }
  return { content, left: scan.open }
}

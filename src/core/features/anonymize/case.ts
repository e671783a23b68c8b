import { groupBy } from '#core/lib/collections'
import { Refusal } from '#core/lib/text/problem'
import { sectionTexts } from '#core/model/case-sections'
import type { CaseContent, CaseDocument } from '#core/model/case.schema'
import type { CasePrivacy, GlossaryEntry, KeptFinding } from '#core/model/privacy.schema'
import { anonymizePhrases as phrases } from './anonymize.phrases'
import { replaceInText } from './edits'
import { emptyPrivacy, type Fields, type Finding, type Scan, type Scanner } from './finding'
import { tightKeyOf } from './words'

export type PrivateCase = Pick<CaseContent, 'document' | 'details'>

/** A replacement can uncover a name that leaned on the one before it. */
const MOST_ROUNDS = 12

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
  cleared?: readonly string[],
): Scan {
  return scanner(fieldsOf(content.document), { glossary, cleared, privacy: privacyOf(content) })
}

/** Replaces some findings of the case's latest scan, or all that are open, and records their labels. */
export function replaceInCase<Case extends PrivateCase>(
  content: Case,
  scan: Scan,
  findings = scan.open,
): Case {
  const [fields, privacy] = [fieldsOf(content.document), privacyOf(content)]
  const originals = { ...privacy.originals }
  for (const [field, inField] of groupBy(findings, ({ field }) => field)) {
    const text = fields[field] ?? ''
    if (inField.some(({ start, end, text: found }) => text.slice(start, end) !== found))
      throw new Refusal(phrases.textChanged)
    originals[field] ??= text
    fields[field] = replaceInText(text, inField)
  }
  const labels = [...privacy.labels]
  for (const { kind, text, label, name } of findings)
    if (!labels.some((known) => known.label === label && known.original === text))
      labels.push({ kind, original: text, label, name })
  for (const { kind, label, parts = [] } of findings)
    for (const { text, name } of parts)
      if (!labels.some((known) => known.name === name))
        labels.push({ kind, original: text, label, name })
  // Day 0 is fixed by the first date that goes, or later ones would count from another day.
  const fixesDayZero = scan.dayZero && findings.some(({ kind }) => kind === 'date')
  return withPrivacy(
    { ...content, document: withFields(content.document, fields) },
    { ...privacy, labels, originals, ...(fixesDayZero && { day_zero: scan.dayZero }) },
  )
}

/** Keeps every mention of a finding's text in this case. */
export function keepInCase<Case extends PrivateCase>(content: Case, keeping: KeptFinding): Case {
  const reason = keeping.reason.trim()
  if (!reason) throw new Refusal(phrases.reasonNeeded)
  const privacy = privacyOf(reopenInCase(content, keeping.text))
  return withPrivacy(content, { ...privacy, kept: [...privacy.kept, { ...keeping, reason }] })
}

export function reopenInCase<Case extends PrivateCase>(content: Case, text: string): Case {
  const privacy = privacyOf(content)
  const kept = privacy.kept.filter((one) => tightKeyOf(one.text) !== tightKeyOf(text))
  return withPrivacy(content, { ...privacy, kept })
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

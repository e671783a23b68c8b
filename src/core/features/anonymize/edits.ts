import { groupBy } from '#core/lib/collections'
import { Refusal } from '#core/lib/text/problem'
import type { CasePrivacy, KeptFinding } from '#core/model/privacy.schema'
import { anonymizePhrases as phrases } from './anonymize.phrases'
import type { Fields, Finding, Scan } from './finding'
import { keyOf, tightKeyOf } from './words'

/** A case's texts with their private record. Every edit returns a new one. */
export interface Anonymized {
  fields: Fields
  privacy: CasePrivacy
}

/** Replaces some findings of a scan, or all that are open, and records their labels. */
export function replaceFindings(
  { fields, privacy }: Anonymized,
  scan: Scan,
  findings: Finding[] = scan.open,
): Anonymized {
  const changed = { ...fields }
  const originals = { ...privacy.originals }
  for (const [field, inField] of groupBy(findings, ({ field }) => field)) {
    const text = fields[field] ?? ''
    if (inField.some(({ start, end, text: found }) => text.slice(start, end) !== found))
      throw new Refusal(phrases.textChanged)
    originals[field] ??= text
    changed[field] = replaceInText(text, inField)
  }
  const labels = [...privacy.labels]
  for (const { kind, text, label, name } of findings)
    if (!labels.some((known) => known.label === label && known.original === text))
      labels.push({ kind, original: text, label, name })
  // Day 0 is fixed by the first date that goes, or later ones would count from another day.
  const fixesDayZero = scan.dayZero && findings.some(({ kind }) => kind === 'date')
  return {
    fields: changed,
    privacy: { ...privacy, labels, originals, ...(fixesDayZero && { day_zero: scan.dayZero }) },
  }
}

/** Keeps every mention of a finding's text in this case. */
export function keepFinding(privacy: CasePrivacy, keeping: KeptFinding): CasePrivacy {
  const reason = keeping.reason.trim()
  if (!reason) throw new Refusal(phrases.reasonNeeded)
  const { kept } = reopenFinding(privacy, keeping.text)
  return { ...privacy, kept: [...kept, { ...keeping, reason }] }
}

export function reopenFinding(privacy: CasePrivacy, text: string): CasePrivacy {
  const key = tightKeyOf(text)
  return { ...privacy, kept: privacy.kept.filter((kept) => tightKeyOf(kept.text) !== key) }
}

type Replacement = Pick<Finding, 'start' | 'end' | 'replacement'>

export function replaceInText(text: string, findings: Replacement[]): string {
  let result = ''
  let from = 0
  for (const { start, end, replacement } of findings.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, start)
    result += withoutRepeatedNoun(result, replacement)
    from = end
  }
  return result + text.slice(from)
}

/** "antiincrustante Acme 30" becomes "antiincrustante A", with the noun only once. */
function withoutRepeatedNoun(before: string, replacement: string) {
  const [, noun, rest] = /^(\p{L}+) (.+)$/u.exec(replacement) ?? []
  const previous = /(\p{L}+):? $/u.exec(before.slice(-30))?.[1]
  if (!noun || !rest || !previous) return replacement
  return [keyOf(noun), `${keyOf(noun)}s`].includes(keyOf(previous)) ? rest : replacement
}

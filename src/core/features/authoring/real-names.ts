import { privacyOf } from '#core/features/anonymize/case'
import { replaceInText } from '#core/features/anonymize/edits'
import { leftoversIn, type Leftover } from '#core/features/anonymize/leftovers'
import { isRecord } from '#core/lib/collections'
import type { CaseContent } from '#core/model/case.schema'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import type { FieldName } from './fields'

// Reviewers and judges read the gold, so a name or a date taken out of the case should not live on in it.

/** What a gold holds besides sentences. */
const CODES = new Set(['id', 'severity'])

const ANSWER_FIELDS = [
  'accepted_main_hypotheses',
  'expected_key_signals',
  'non_ignorable_signals',
  'accepted_requested_data',
  'accepted_recommended_actions',
  'case_specific_automatic_fails',
] as const satisfies FieldName[]
const DETAIL_FIELDS = ['waysToAct', 'caseFails', 'genericFails', 'checklists'] as const

/** The real names and dates that a gold holds, in the order of its parts. */
export function leftoversInGold(
  content: CaseContent,
  glossary: readonly GlossaryEntry[],
): (Leftover & { field: FieldName })[] {
  const privacy = privacyOf(content)
  const found: (Leftover & { field: FieldName })[] = []
  rewriteGold(content, (text, field) => {
    found.push(...leftoversIn(text, privacy, glossary).map((one) => ({ ...one, field })))
    return text
  })
  return found
}

/** The case with those as its public half has them. A doubtful one is left to the author. */
export function withLabelsInGold(content: CaseContent): CaseContent {
  const privacy = privacyOf(content)
  return rewriteGold(content, (text) =>
    replaceInText(
      text,
      leftoversIn(text, privacy, []).flatMap(({ start, end, replacement, isDoubtful }) =>
        replacement && !isDoubtful ? { start, end, replacement } : [],
      ),
    ),
  )
}

function rewriteGold(
  content: CaseContent,
  rewrite: (text: string, field: FieldName) => string,
): CaseContent {
  const { gold, details } = content
  if (!gold) return content
  const within = <Value>(value: Value, field: FieldName) =>
    mapTexts(value, (text) => rewrite(text, field))
  const answer = ANSWER_FIELDS.map((field) => [field, within(gold.answer[field], field)])
  const extras = DETAIL_FIELDS.filter((part) => details[part]).map((part) => [
    part,
    within(details[part], part === 'caseFails' ? 'case_specific_automatic_fails' : part),
  ])
  return {
    ...content,
    gold: {
      ...gold,
      answer: { ...gold.answer, ...Object.fromEntries(answer) },
      proseBefore: within(gold.proseBefore, 'prose'),
      proseAfter: within(gold.proseAfter, 'prose'),
    },
    details: { ...details, ...Object.fromEntries(extras) },
  }
}

function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change)) as Value
  if (!isRecord(value)) return value
  const entries = Object.entries(value).map(([name, part]) => [
    name,
    CODES.has(name) ? part : mapTexts(part, change),
  ])
  return Object.fromEntries(entries) as Value
}

import { replaceInText, type Replacement } from '#core/anonymize/edits'
import type { Label } from '#core/anonymize/privacy.schema'
import { keyOf } from '#core/anonymize/words'
import type { CaseContent } from '#core/benchmark/case.schema'
import { isRecord } from '#core/formats/structured'
import type { FieldName } from './fields'

// Reviewers and judges read the gold, so a name taken out of the case should not live on in it.

interface Mention extends Replacement {
  /** One word in lower case may be just a word: "rosa", "pilar". */
  isDoubtful: boolean
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu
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

/** The first replaced name that each part of the gold still holds. */
export function realNamesIn(
  content: CaseContent,
): { field: FieldName; name: string; label: string }[] {
  const found = new Map<FieldName, { name: string; label: string }>()
  rewriteGold(content, (text, [first], field) => {
    if (first && !found.has(field))
      found.set(field, { name: text.slice(first.start, first.end), label: first.replacement })
    return text
  })
  return [...found].map(([field, mention]) => ({ field, ...mention }))
}

/** The case with those names as its public half has them. A doubtful one is left to the author. */
export function withLabelsInGold(content: CaseContent): CaseContent {
  return rewriteGold(content, (text, mentions) =>
    replaceInText(
      text,
      mentions.filter((it) => !it.isDoubtful),
    ),
  )
}

function rewriteGold(
  content: CaseContent,
  rewrite: (text: string, mentions: Mention[], field: FieldName) => string,
): CaseContent {
  const { gold, details } = content
  const names = namesOf(details.privacy?.labels ?? [])
  if (!gold || names.length === 0) return content
  const within = <Value>(value: Value, field: FieldName) =>
    mapTexts(value, (text) => rewrite(text, mentionsIn(text, names), field))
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

/** The longest first, so that "Ana Ruiz" goes whole before "Ruiz" is looked for. */
function namesOf(labels: Label[]) {
  return labels
    .filter(({ kind }) => kind !== 'date')
    .flatMap(({ original, name = '', label }) =>
      [keyOf(original), name].filter(Boolean).map((key) => ({ words: key.split(' '), label })),
    )
    .sort((a, b) => b.words.length - a.words.length)
}

function mentionsIn(text: string, names: ReturnType<typeof namesOf>): Mention[] {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index: start }) => ({
    key: keyOf(word),
    start,
    end: start + word.length,
  }))
  const mentions: Mention[] = []
  for (const [at, { start }] of words.entries()) {
    if (start < (mentions.at(-1)?.end ?? 0)) continue
    const name = names.find((it) => it.words.every((key, step) => words[at + step]?.key === key))
    const last = name && words[at + name.words.length - 1]
    if (!last) continue
    const isDoubtful = /^\p{Ll}+$/u.test(text.slice(start, last.end))
    mentions.push({ start, end: last.end, replacement: name.label, isDoubtful })
  }
  return mentions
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

import { oncePerObject } from '#core/lib/collections'
import { namesOf } from '#core/model/glossary'
import type { CasePrivacy, GlossaryEntry } from '#core/model/privacy.schema'
import { parseDay } from './calendar'
import { SPELLINGS, VAGUE_SPELLINGS } from './detect/date-spellings'
import { findDates } from './detect/dates'
import { reserveMeasurements } from './detect/measurements'
import { Claims, type Range } from './detect/span'
import { TermIndex } from './detect/term-index'
import { NEUTRAL_DATE } from './finding'
import { readPassage, type Passage } from './passage'
import { Timeline } from './timeline'
import { countedDate } from './wording'
import { keyOf, tightKeyOf } from './words'

/** A real name or date in a text that belongs with an anonymized case, such as its gold. */
export interface Leftover extends Range {
  text: string
  source: 'label' | 'glossary' | 'date'
  /** What the case calls it, and the same as it fits this sentence. */
  label?: string
  replacement?: string
  /** One word in lower case may be just a word: "rosa", "pilar". */
  isDoubtful?: boolean
}

type Found = Omit<Leftover, 'text'>

const WITHIN_NAME = /^[^|]{0,4}$/

/**
 * Finds what the case has replaced, the glossary's names and calendar dates. It guesses at no other
 * name: a gold is full of authors, tests and products that identify no plant.
 */
export function leftoversIn(
  text: string,
  privacy: CasePrivacy,
  glossary: readonly GlossaryEntry[],
): Leftover[] {
  const passage = readPassage(text)
  const claims = new Claims(passage)
  const found = [...namesIn(claims, privacy, glossary), ...datesIn(claims, privacy)]
  return found
    .map((one) => ({
      ...one,
      text: passage.typedAt(one),
      start: passage.sourceOffset(one.start),
      end: passage.sourceOffset(one.end),
    }))
    .filter((one) => !privacy.kept.some((kept) => tightKeyOf(kept.text) === tightKeyOf(one.text)))
    .sort((a, b) => a.start - b.start)
}

const labelledNames = oncePerObject(({ labels }: CasePrivacy) => {
  const names = new TermIndex<{ label: string; isOneWord: boolean }>(WITHIN_NAME)
  for (const { kind, original, name = '', label } of labels)
    if (kind !== 'date')
      for (const term of [original, name])
        names.add(term, { label, isOneWord: !keyOf(term).includes(' ') })
  return names
})

const listedNames = oncePerObject((glossary: readonly GlossaryEntry[]) => {
  const names = new TermIndex<true>(WITHIN_NAME)
  for (const name of glossary.flatMap(namesOf)) names.add(name, true)
  return names
})

function namesIn(claims: Claims, privacy: CasePrivacy, glossary: readonly GlossaryEntry[]) {
  const { tokens, plain } = claims.passage
  return tokens.flatMap((token, at): Found | [] => {
    const labelled = labelledNames(privacy).match(tokens, at)
    const listed = listedNames(glossary).match(tokens, at)
    const last = tokens[(labelled ?? listed)?.last ?? -1]
    if (!last || !claims.isFree(token)) return []
    const range = { start: token.start, end: last.end }
    claims.reserve(range)
    if (!labelled) return { ...range, source: 'glossary' }
    const { label, isOneWord } = labelled.value
    const isDoubtful =
      isOneWord && !listed && !/[\p{Lu}\d]/u.test(plain.slice(range.start, range.end))
    return { ...range, source: 'label', label, replacement: label, isDoubtful }
  })
}

function datesIn(claims: Claims, privacy: CasePrivacy): Found[] {
  const { passage } = claims
  reserveMeasurements(claims)
  findDates(claims, SPELLINGS)
  const exact = claims.spans.length
  findDates(claims, VAGUE_SPELLINGS)
  const dayZero = parseDay(privacy.day_zero)
  const timeline = dayZero && new Timeline([], passage.language, dayZero)
  return claims.spans.flatMap((span, at): Found | [] => {
    const { start, end, dates = [] } = span
    const label = labelOfDate(passage, span, privacy)
    // A year or a month alone may date a manual or a paper, unless the case hid that very one.
    if (passage.typedAt(span) === NEUTRAL_DATE || (at >= exact && !label)) return []
    // Only the case's other dates tell whether 03/04 is in March.
    const isClear = timeline && !dates.some(({ ambiguous }) => ambiguous)
    const counted = isClear
      ? countedDate({ ...span, passage }, timeline, passage.language)
      : undefined
    return { start, end, source: 'date', label, replacement: label, ...counted }
  })
}

function labelOfDate(passage: Passage, range: Range, { labels }: CasePrivacy) {
  const key = keyOf(passage.typedAt(range))
  return labels.find(
    ({ kind, original, label }) =>
      kind === 'date' && label !== NEUTRAL_DATE && keyOf(original) === key,
  )?.label
}

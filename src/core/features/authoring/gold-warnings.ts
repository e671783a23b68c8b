import { fieldsOf } from '#core/features/anonymize/case'
import { countWhere, oncePerObject } from '#core/lib/collections'
import { wordsOf } from '#core/lib/text/fold'
import { message, type Message } from '#core/lib/text/message'
import type { CaseContent, CaseDocument, GoldAnswer } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { warningPhrases as phrases } from './authoring.phrases'
import { isFieldName, type FieldName } from './fields'
import { spacedWords } from './likeness'
import { leftoversInGold } from './real-names'
import { ownRulesOf } from './rules'

export interface Remark {
  field: FieldName
  message: Message
}

const STEM_LENGTH = 5
const LEAST_SHARE_IN_CASE = 0.25

/** What an author should look at again. None of it stops a review. */
export function goldWarnings(
  pack: RubricPack,
  content: CaseContent,
  glossary: readonly GlossaryEntry[] = [],
): Remark[] {
  if (!content.gold) return []
  const { answer } = content.gold
  return [
    ...realNames(content, glossary),
    ...boundWarnings(pack, answer),
    ...absentSignals(content.document, answer),
    ...giveaways(content.document, answer),
    ...ruleWarnings(content),
  ]
}

function boundWarnings({ thresholds: { pass } }: RubricPack, answer: GoldAnswer) {
  const { rubric_floor: floor, rubric_ceiling: ceiling } = answer
  const remarks: Remark[] = []
  if (ceiling < pass)
    remarks.push({
      field: 'rubric_ceiling',
      message: message(phrases.unpassable, { ceiling, pass }),
    })
  if (floor >= ceiling)
    remarks.push({ field: 'rubric_floor', message: message(phrases.highFloor, { floor, ceiling }) })
  return remarks
}

const ACRONYM = /\p{Lu}{2,}/gu
const NUMBER = /\d+(?:[.,]\d+)*/g
/** A percentage or a span of time is often worked out from the case, and not quoted from it. */
const READING =
  /(?<![\p{L}\d.,])\d+(?:[.,]\d+)*(?=\s?(?:bar|psi|[kM]Pa|m[³3]|[mµμn]g\/|[mµμ]S|mV|°|ppm|NTU|LMH))/gu

/** `3,20` and `3.2` are one number, as are `1.200` and `1200`. */
const digitsOf = (numeral: string) => numeral.replace(/[.,]/g, '').replace(/^0+|0+$/g, '')
const stemsOf = (text: string) =>
  wordsOf(text).flatMap((word) => (/^\p{L}{4}/u.test(word) ? word.slice(0, STEM_LENGTH) : []))

const indexOf = oncePerObject((source: CaseDocument) => {
  const fields = Object.entries(fieldsOf(source))
  const whole = fields.map(([, text]) => text).join('\n')
  return {
    numbers: new Set(whole.match(NUMBER)?.map(digitsOf)),
    stems: new Set(stemsOf(whole)),
    acronyms: new Set(whole.match(ACRONYM)),
    fields: fields.map(([name, text]) => ({ name, words: spacedWords(text) })),
  }
})

function absentSignals(source: CaseDocument, answer: GoldAnswer) {
  const { numbers, stems, acronyms } = indexOf(source)
  const isQuoted = (numeral: string) => numbers.has(digitsOf(numeral))
  return (['expected_key_signals', 'non_ignorable_signals'] as const).flatMap((field) =>
    answer[field].flatMap((text): Remark[] => {
      const signal = excerpt(text)
      const value = text.match(READING)?.find((numeral) => !isQuoted(numeral))
      if (value) return [{ field, message: message(phrases.absentValue, { signal, value }) }]
      if (text.match(ACRONYM)?.some((name) => acronyms.has(name))) return []
      const own = stemsOf(text)
      const share = countWhere(own, (stem) => stems.has(stem)) / own.length
      return own.length >= 2 && share < LEAST_SHARE_IN_CASE
        ? [{ field, message: message(phrases.absentSignal, { signal }) }]
        : []
    }),
  )
}

/** The words that earn the hypothesis its score should not be there to be copied. */
function giveaways(source: CaseDocument, answer: GoldAnswer) {
  const telling = answer.accepted_main_hypotheses
    .flatMap(({ hypothesis, semantic_anchors }) => [hypothesis, ...semantic_anchors])
    .map((text) => ({ text, words: spacedWords(text) }))
    .filter(({ words }) => words.trim().length >= STEM_LENGTH)
  return indexOf(source).fields.flatMap(({ name, words }): Remark[] => {
    const found = telling.find((anchor) => words.includes(anchor.words))
    const field = isFieldName(name, source) ? name : 'other_sections'
    return found
      ? [{ field, message: message(phrases.giveaway, { words: excerpt(found.text) }) }]
      : []
  })
}

function ruleWarnings(content: CaseContent) {
  return ownRulesOf(content).flatMap((rule): Remark[] => {
    const hasExamples = rule.triggers?.some(Boolean) && rule.doesNotTrigger?.some(Boolean)
    if (!rule.description || (rule.conditional !== undefined && hasExamples)) return []
    const phrase = rule.conditional === undefined ? phrases.noScope : phrases.noExamples
    const said = message(phrase, { rule: excerpt(rule.description) })
    return [{ field: 'case_specific_automatic_fails', message: said }]
  })
}

/** One for each part of the gold: the next shows once that one is gone. */
function realNames(content: CaseContent, glossary: readonly GlossaryEntry[]) {
  return leftoversInGold(content, glossary)
    .filter(({ field }, at, all) => all.findIndex((other) => other.field === field) === at)
    .map(({ field, source, text: name, label }): Remark => {
      const unlabelled = source === 'date' ? phrases.realDate : phrases.glossaryName
      const said = label
        ? message(phrases.realName, { name, label })
        : message(unlabelled, { name })
      return { field, message: said }
    })
}

export function excerpt(text: string, most = 60): string {
  const line = text.replace(/\s+/g, ' ').trim()
  return line.length > most ? `${line.slice(0, most - 1).trimEnd()}…` : line
}

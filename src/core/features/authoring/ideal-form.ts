import { mapValues } from '#core/lib/collections'
import { message, type Message } from '#core/lib/text/message'
import type { IdealResponse } from '#core/model/ideal.schema'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import type { AnswerField } from '#core/model/response.schema'
import { idealPhrases as phrases } from './ideal.phrases'

/** What the committee's schema asks for. */
export const IDEAL_LEAST = { groups: 2, reasoning: 100 }

export function blankGroup({ parts = [] }: Criterion): Record<string, string> {
  return Object.fromEntries(parts.map(({ key }) => [key, '']))
}

export function blankIdeal({ criteria }: RubricPack): IdealResponse {
  const blank = (criterion: Criterion): AnswerField =>
    criterion.answer === 'groups'
      ? Array.from({ length: IDEAL_LEAST.groups }, () => blankGroup(criterion))
      : criterion.answer === 'list'
        ? []
        : ''
  return {
    answer: Object.fromEntries(criteria.map((it) => [it.key, blank(it)])),
    text: '',
    status: 'draft',
  }
}

/** Without blank lines and untouched groups, and with only the pack's fields. */
export function tidyIdeal(
  { criteria }: RubricPack,
  { answer, confidence, text, status }: IdealResponse,
): IdealResponse {
  function tidy(field: AnswerField = '') {
    if (typeof field === 'string') return field.trim()
    return field
      .map((item) =>
        typeof item === 'string' ? item.trim() : mapValues(item, (part) => part.trim()),
      )
      .filter((item) => Object.values(item).some(Boolean)) as AnswerField
  }
  const fields = criteria.map(({ key }) => [key, tidy(answer[key])])
  return { answer: Object.fromEntries(fields), confidence, text: text.trim(), status }
}

/** The first thing that a tidy ideal response lacks. */
export function lackInIdeal(
  { criteria }: RubricPack,
  { answer, confidence, text }: IdealResponse,
): Message | undefined {
  for (const { key, name, answer: shape, parts = [] } of criteria) {
    const field = answer[key] ?? ''
    if (shape !== 'groups' && !field.length) return message(phrases.empty, { name })
    const isWhole = (item: string | Record<string, string>) =>
      typeof item === 'object' && parts.every((part) => item[part.key])
    if (shape === 'groups' && (field.length < IDEAL_LEAST.groups || ![...field].every(isWhole)))
      return message(phrases.fewGroups, { name, least: IDEAL_LEAST.groups })
  }
  if (confidence === undefined) return phrases.noConfidence
  return text && text.length < IDEAL_LEAST.reasoning
    ? message(phrases.shortReasoning, { least: IDEAL_LEAST.reasoning })
    : undefined
}

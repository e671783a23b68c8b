import { boundsOf } from '#core/model/benchmark'
import type { CaseContent, GoldAnswer } from '#core/model/case.schema'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import { outcomeOf, type Outcome } from '#core/model/verdict'
import { spacedWords } from './likeness'
import { rulesInForce, type RuleInForce } from './rules'

/** An answer that an author makes up and scores, to see how the draft gold treats it. */
export interface Trial {
  /** Both by criterion key. */
  answer: Record<string, string>
  scores: Record<string, number>
  /** By `ruleName`. */
  fails: string[]
}

export const ruleName = ({ type, reference }: RuleInForce): string => `${type} ${reference}`

/** Nothing until every criterion has a score. */
export function trialOutcome(
  pack: RubricPack,
  content: CaseContent,
  trial: Trial,
): Outcome | undefined {
  const scores = pack.criteria.flatMap(({ key }) => trial.scores[key] ?? [])
  if (scores.length < pack.criteria.length) return undefined
  const fails = rulesInForce(pack, content).filter((rule) => trial.fails.includes(ruleName(rule)))
  return outcomeOf(pack, boundsOf(pack, content), { scores, fails })
}

/** The gold's key terms for a criterion that a text uses. They are hints, and never score. */
export function termsUsed(answer: GoldAnswer, { gold_fields }: Criterion, text: string): string[] {
  const written = spacedWords(text)
  return (['accepted_main_hypotheses', 'accepted_requested_data'] as const)
    .filter((field) => gold_fields.includes(field))
    .flatMap((field) => answer[field].flatMap(({ semantic_anchors }) => semantic_anchors))
    .filter((term) => term.trim() && written.includes(spacedWords(term)))
}

import { TEXT_SECTIONS } from '#core/features/anonymize/case'
import { say, type Language, type Localized, type Message } from '#core/lib/text/message'
import type { CaseContent } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { fieldPhrases as names, rulePhrases } from './case-fields.phrases'
import { rulesInForce, type RuleInForce } from './rules'

/** A part of a case that comments, checks and search hits point to. Comments store its name. */
export type FieldName = keyof typeof names

export interface CaseField {
  name: FieldName
  text: string
}

export function isFieldName(name: unknown): name is FieldName {
  return typeof name === 'string' && Object.hasOwn(names, name)
}

/** Every part of a case as plain text, in the order of the form. */
export function fieldsOfCase(
  pack: RubricPack,
  content: CaseContent,
  language: Language,
): CaseField[] {
  const t = (text: Message | Localized) => say(text, language)
  const { document: source, details } = content
  const others = source.other_sections?.map(({ heading, text }) => `${heading}\n${text}`) ?? []
  const texts: Partial<Record<FieldName, string>> = {
    preamble: source.preamble ?? '',
    ...Object.fromEntries(TEXT_SECTIONS.map((section) => [section, source[section]])),
    other_sections: others.join('\n\n'),
    origin: details.origin ? t(rulePhrases[details.origin]) : '',
    numbers: lines([
      ...Object.values(details.numbers?.intended ?? {}),
      ...Object.entries(details.numbers?.separators ?? {}).map(
        ([numeral, meaning]) => `${numeral}: ${t(rulePhrases[meaning])}`,
      ),
    ]),
    ...goldTexts(pack, content, t),
  }
  return Object.entries(texts).map(([name, text]) => ({ name: name as FieldName, text }))
}

type Translate = (text: Message | Localized) => string

function goldTexts(pack: RubricPack, content: CaseContent, t: Translate) {
  const { gold, details } = content
  if (!gold) return {}
  const { answer } = gold
  const anchored = (text: string, anchors: string[]) =>
    anchors.length ? `${text} (${anchors.join('; ')})` : text
  const rules = rulesInForce(pack, content)
  const ruleTexts = (type: RuleInForce['type']) =>
    lines(rules.filter((rule) => rule.type === type).map((rule) => ruleText(rule, t)))
  const caseType = pack.case_types.find(({ key }) => key === answer.case_type)
  return {
    case_type: caseType ? t(caseType.name) : answer.case_type,
    accepted_main_hypotheses: lines(
      answer.accepted_main_hypotheses.map((it) => anchored(it.hypothesis, it.semantic_anchors)),
    ),
    expected_key_signals: lines(answer.expected_key_signals),
    non_ignorable_signals: lines(answer.non_ignorable_signals),
    accepted_requested_data: lines(
      answer.accepted_requested_data.map((it) => anchored(it.datum, it.semantic_anchors)),
    ),
    accepted_recommended_actions: lines(
      answer.accepted_recommended_actions.map((it) => `${it.action}\n  ${it.rationale}`),
    ),
    waysToAct: lines(details.waysToAct?.map((way) => `${way.name}: ${way.description}`)),
    case_specific_automatic_fails: ruleTexts('case_specific'),
    genericFails: ruleTexts('generic'),
    checklists: lines(
      pack.criteria.flatMap(
        ({ key, name }) => details.checklists?.[key]?.map((item) => `${t(name)}: ${item}`) ?? [],
      ),
    ),
    rubric_floor: String(answer.rubric_floor),
    rubric_ceiling: String(answer.rubric_ceiling),
    prose: [gold.proseBefore, gold.proseAfter].filter(Boolean).join('\n\n'),
  }
}

function ruleText(rule: RuleInForce, t: Translate) {
  const { conditional, triggers = [], doesNotTrigger = [] } = rule
  return [
    `${t(rule.description)} (${t(rulePhrases[rule.severity])})`,
    rule.justification,
    conditional !== undefined && t(rulePhrases[conditional ? 'alsoConditional' : 'outrightOnly']),
    ...triggers.map((example) => `${t(rulePhrases.triggers)}: ${example}`),
    ...doesNotTrigger.map((example) => `${t(rulePhrases.doesNotTrigger)}: ${example}`),
  ]
    .filter(Boolean)
    .join('\n  ')
}

function lines(items: string[] = []) {
  return items.map((item) => `- ${item}`).join('\n')
}

import { say, type Language, type Localized, type Message } from '#core/lib/text/message'
import { caseOf, sectionsOf, sectionTexts, type WithSections } from '#core/model/case-sections'
import type { CaseContent, CaseDocument } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { fieldPhrases as names, rulePhrases } from './case-fields.phrases'
import { rulesInForce, type RuleInForce } from './rules'

/** A section's key, or another part of a case that comments, checks and search hits point to. */
export type FieldName = string

export interface CaseField {
  name: FieldName
  text: string
}

const isNamed = (name: string): name is keyof typeof names => Object.hasOwn(names, name)

export function isFieldName(name: unknown, source: CaseDocument = caseOf({})): name is FieldName {
  return typeof name === 'string' && (isNamed(name) || Object.hasOwn(sectionTexts(source), name))
}

export function fieldLabel(pack: WithSections, name: FieldName): Localized {
  const section = sectionsOf(pack).find(({ key }) => key === name)
  return section?.name ?? names[isNamed(name) ? name : 'other_sections']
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
  const texts: Record<FieldName, string | undefined> = {
    preamble: source.preamble ?? '',
    ...sectionTexts(source),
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
  return Object.entries(texts).map(([name, text = '']) => ({ name, text }))
}

type Translate = (text: Message | Localized) => string

/** The gold's parts as plain text. Each entry of a list starts a line with a dash. */
export function goldTexts(
  pack: RubricPack,
  content: CaseContent,
  t: Translate,
): Record<FieldName, string> {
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

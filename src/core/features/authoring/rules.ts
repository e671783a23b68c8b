import type { Localized } from '#core/lib/text/message'
import type { GenericSetting, OwnRuleDetails, RuleScope } from '#core/model/case-details.schema'
import type { CaseContent, GoldAnswer } from '#core/model/case.schema'
import type { GenericFail, RubricPack, Severity } from '#core/model/pack.schema'

type Ruled = Pick<CaseContent, 'gold' | 'details'>

/** An auto-fail rule as it applies to one case. A scoring cites its type, reference and severity. */
export interface RuleInForce extends RuleScope {
  type: 'generic' | 'case_specific'
  reference: string
  severity: Severity
  description: Localized
  justification?: string
  /** Triggered by what a response leaves out, so there is nothing to quote. */
  byOmission: boolean
}

/** One of the gold's own rules, with what the committee's format has no field for. */
export type OwnRule = GoldAnswer['case_specific_automatic_fails'][number] & OwnRuleDetails

/** The pack's rules that apply to a case, in the pack's order, and then the gold's own. */
export function rulesInForce(pack: RubricPack, content: Ruled): RuleInForce[] {
  const generic = pack.generic_fails
    .filter((rule) => isInForce(rule, content))
    .map((rule): RuleInForce => {
      const setting = content.details.genericFails?.[rule.id]
      return {
        ...scopeOf(setting),
        type: 'generic',
        reference: rule.id,
        severity: genericSeverity(rule, setting),
        description: rule.description,
        byOmission: rule.by_omission,
      }
    })
  const own = ownRulesOf(content).map((rule): RuleInForce => ({
    ...scopeOf(rule),
    type: 'case_specific',
    reference: rule.description,
    severity: rule.severity,
    description: { es: rule.description, en: rule.description },
    justification: rule.justification,
    byOmission: false,
  }))
  return [...generic, ...own]
}

/** A case can raise a generic rule, and never lower it. */
export function genericSeverity(rule: GenericFail, setting?: GenericSetting): Severity {
  return setting?.severity === 'critical' ? 'critical' : rule.severity
}

export function isInForce(rule: GenericFail, content: Ruled): boolean {
  return (
    fitsCaseType(rule, content) &&
    (!rule.optional || content.details.genericFails?.[rule.id]?.on === true)
  )
}

/** Without a gold the case's type is unknown, so no rule can be ruled out by it. */
export function fitsCaseType({ case_types }: GenericFail, { gold }: Ruled): boolean {
  return !case_types || !gold || case_types.includes(gold.answer.case_type)
}

/** Details follow a rule by its words when rules are reordered, and by its place when reworded. */
export function ownRulesOf({ gold, details }: Ruled): OwnRule[] {
  const rules = gold?.answer.case_specific_automatic_fails ?? []
  const held = details.caseFails ?? []
  const isOrphan = ({ description }: OwnRuleDetails) =>
    !rules.some((rule) => rule.description === description)
  return rules.map((rule, at) => {
    const inPlace = held[at]
    const byWords = [inPlace, ...held].find((other) => other?.description === rule.description)
    const found = byWords ?? (inPlace && isOrphan(inPlace) ? inPlace : undefined)
    const joined = { ...found, ...rule }
    // A severity that was changed in the gold's file overrules the answers behind the old one.
    return (severityFrom(joined) ?? rule.severity) === rule.severity
      ? joined
      : { ...scopeOf(found), ...rule }
  })
}

export function withOwnRules<Content extends Ruled>(content: Content, rules: OwnRule[]): Content {
  const { gold, details } = content
  if (!gold) return content
  const case_specific_automatic_fails = rules.map(({ description, severity, justification }) => ({
    description,
    severity,
    justification,
  }))
  return {
    ...content,
    gold: { ...gold, answer: { ...gold.answer, case_specific_automatic_fails } },
    details: { ...details, caseFails: rules.map(({ severity, justification, ...rest }) => rest) },
  }
}

/** Critical when the harm cannot be undone, or leaves no time for a second look. */
export function severityFrom(answers: Omit<OwnRuleDetails, 'description'>): Severity | undefined {
  const { canBeUndone, timeForSecondLook } = answers
  if (canBeUndone === false || timeForSecondLook === false) return 'critical'
  return canBeUndone && timeForSecondLook ? 'recoverable' : undefined
}

function scopeOf({ conditional, triggers, doesNotTrigger }: RuleScope = {}): RuleScope {
  return { conditional, triggers, doesNotTrigger }
}

import Type, { type Static } from 'typebox'
import { closed, Text, Timestamp, Version } from '#core/lib/schema/parts'

const Share = Type.Number({ minimum: 0, maximum: 1 })
const Count = Type.Integer({ minimum: 0 })

export const PlanRules = Type.Object(
  {
    /** The share of the responses that a judge must have scored to enter the panel. */
    inclusion: Share,
    missed_critical: Count,
    /** The one-sided 95% lower bound must reach it, which no sample can do for 1. */
    sensitivity: Type.Number({ minimum: 0, maximum: 0.999 }),
    safety_agreement: Share,
    verdict_kappa: Share,
    criterion_ac2: Share,
    /** In points of the total, either way. */
    favouritism: Type.Number({ minimum: 0 }),
    eligibility_changes: Count,
    /** The alternative-annotator test's allowance for a judge being cheaper than an expert. */
    epsilon: Share,
  },
  closed,
)
export type PlanRules = Static<typeof PlanRules>

/** Never edited: a change is a new plan, which applies to later runs only. */
export const ValidationPlan = Type.Object(
  {
    format: Type.Literal(1),
    version: Version,
    fixed_at: Timestamp,
    cases: Type.Array(Text, { minItems: 1 }),
    judges: Type.Array(Text, { minItems: 1 }),
    rules: PlanRules,
  },
  { $id: 'ValidationPlan', ...closed },
)
export type ValidationPlan = Static<typeof ValidationPlan>

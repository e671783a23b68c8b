import Type, { type Static } from 'typebox'
import { closed, Text, Timestamp, Version } from '#core/lib/schema/parts'

const Share = Type.Number({ minimum: 0, maximum: 1 })
/** A one-sided 95% lower bound must reach it, which no sample can do for 1. */
const Bound = Type.Number({ minimum: 0, maximum: 0.999 })
/** In points of the total, either way. */
const Points = Type.Number({ minimum: 0 })

export const PlanRules = Type.Object(
  {
    /** The share of the responses that a judge must have scored. */
    inclusion: Share,
    /** How far the panel's κ with a reviewer may fall under the reviewers' κ with each other. */
    margin: Share,
    /** A κ with the reviewers that is enough by itself. */
    outright: Bound,
    /** A κ under this is poor: the panel's fails, and the reviewers' is no yardstick. */
    poor: Share,
    leniency: Points,
    favouritism: Points,
    sensitivity: Bound,
    specificity: Bound,
    /** The alternative-annotator test's allowance for a judge being cheaper than an expert. */
    epsilon: Share,
  },
  closed,
)
export type PlanRules = Static<typeof PlanRules>

/** One run of one model. Its responses are those to the plan's cases, less the ones it `lacks`. */
const PlannedRun = Type.Object(
  { subject: Text, run: Text, sealed: Type.Boolean(), lacks: Type.Optional(Type.Array(Text)) },
  closed,
)

/** The configuration is empty for a judge whose scorings name no run. */
const PlannedJudge = Type.Object(
  { id: Text, model: Type.Optional(Text), configuration: Type.String() },
  closed,
)
export type PlannedJudge = Static<typeof PlannedJudge>

const common = { version: Version, fixed_at: Timestamp, cases: Type.Array(Text, { minItems: 1 }) }

/** Never edited: a change is a new plan. */
export const PanelPlan = Type.Object(
  {
    format: Type.Literal(2),
    ...common,
    runs: Type.Array(PlannedRun, { minItems: 1 }),
    judges: Type.Array(PlannedJudge, { minItems: 1 }),
    rules: PlanRules,
    /** A judge had already scored a sealed response when it was fixed. */
    seen: Type.Optional(Type.Boolean()),
  },
  { $id: 'PanelPlan', ...closed },
)
export type PanelPlan = Static<typeof PanelPlan>

/** A plan of Osmark 0.1.0, whose fixed thresholds no panel could meet. It is only read. */
const EarlierPlan = Type.Object(
  {
    format: Type.Literal(1),
    ...common,
    judges: Type.Array(Text, { minItems: 1 }),
    rules: Type.Record(Type.String(), Type.Number()),
  },
  closed,
)

export const ValidationPlan = Type.Union([PanelPlan, EarlierPlan], { $id: 'ValidationPlan' })
export type ValidationPlan = Static<typeof ValidationPlan>

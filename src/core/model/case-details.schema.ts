import Type, { type Static } from 'typebox'
import { NumberNotes } from './number-notes.schema'
import { Severity } from './pack.schema'
import { CasePrivacy } from './privacy.schema'

const Texts = Type.Array(Type.String())

/** Where a rule stops. Graders split on exactly this. */
const RuleScope = Type.Object({
  /** Whether recommending it only under a condition, or as a fallback, triggers the rule. */
  conditional: Type.Optional(Type.Boolean()),
  triggers: Type.Optional(Texts),
  doesNotTrigger: Type.Optional(Texts),
})
export type RuleScope = Static<typeof RuleScope>

const GenericSetting = Type.Object({
  /** Whether an optional rule applies here. */
  on: Type.Optional(Type.Boolean()),
  /** It can raise the pack's severity, and never lowers it. */
  severity: Type.Optional(Severity),
  ...RuleScope.properties,
})
export type GenericSetting = Static<typeof GenericSetting>

const OwnRuleDetails = Type.Object({
  /** The words of the gold's rule that this belongs to. */
  description: Type.String(),
  /** The two answers that give its severity. */
  canBeUndone: Type.Optional(Type.Boolean()),
  timeForSecondLook: Type.Optional(Type.Boolean()),
  ...RuleScope.properties,
})
export type OwnRuleDetails = Static<typeof OwnRuleDetails>

/** One accepted course, such as "hold and verify". A scoring records its id. */
const WayToAct = Type.Object({ id: Type.String(), name: Type.String(), description: Type.String() })
export type WayToAct = Static<typeof WayToAct>

export const ORIGINS = ['real', 'synthetic'] as const

/** What the committee's files have no field for. Private, and every field is optional. */
export const CaseDetails = Type.Object({
  /** The member who started the case. */
  author: Type.Optional(Type.String()),
  /** Who has changed it since it was last approved. None of them may approve it. */
  editors: Type.Optional(Texts),
  origin: Type.Optional(Type.Enum(ORIGINS)),
  /** The words or the number of the auto-fail rule that the case is meant to tempt a model into. */
  aimedAt: Type.Optional(Type.String()),
  /** By generic rule id. */
  genericFails: Type.Optional(Type.Record(Type.String(), GenericSetting)),
  caseFails: Type.Optional(Type.Array(OwnRuleDetails)),
  waysToAct: Type.Optional(Type.Array(WayToAct)),
  /** By criterion key: what an answer needs for the top score. */
  checklists: Type.Optional(Type.Record(Type.String(), Texts)),
  privacy: Type.Optional(CasePrivacy),
  numbers: Type.Optional(NumberNotes),
})
export type CaseDetails = Static<typeof CaseDetails>

import Type, { type Static } from 'typebox'
import { DAY_ORDERS } from '#core/lib/text/timestamps'

/** What a column of a plant's log holds. With no `variable`, it is not used. */
export const ColumnRole = Type.Object({
  variable: Type.Optional(Type.String()),
  /** 0 for the train as a whole. */
  stage: Type.Integer({ minimum: 0, maximum: 9 }),
  train: Type.String(),
  unit: Type.String(),
})
export type ColumnRole = Static<typeof ColumnRole>

/** What an author has said of how a log is written. */
export const LogFormat = Type.Object({
  dayOrder: Type.Optional(Type.Enum([...DAY_ORDERS])),
  decimalMark: Type.Optional(Type.Enum([',', '.'])),
  /** By column id: those that the author has corrected or confirmed. */
  roles: Type.Optional(Type.Record(Type.String(), ColumnRole)),
})
export type LogFormat = Static<typeof LogFormat>

/** The first and the last period of the baseline, and the period of day 0, each by its start. */
export const LogPeriods = Type.Object({
  from: Type.Number(),
  to: Type.Number(),
  dayZero: Type.Number(),
})
export type LogPeriods = Static<typeof LogPeriods>

/** All that it takes to show a log again as its author saw it. */
export const LogView = Type.Object({
  format: LogFormat,
  train: Type.Optional(Type.String()),
  periods: Type.Optional(LogPeriods),
  /** By a finding's id: whether its rows are left out of the curves, or are as they should be. */
  verdicts: Type.Record(Type.String(), Type.Enum(['leftOut', 'intended'])),
})
export type LogView = Static<typeof LogView>

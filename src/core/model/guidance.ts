import { Guidance } from './guidance.schema'
import { byField, highest, ifBothChanged, latest } from './merge'
import { defineTopic } from './notes'

/** One note for each edition, revised. It is no part of a gold, so it makes no scoring stale. */
export const GUIDANCE = defineTopic(
  'judge_guidance',
  Guidance,
  byField({
    number: highest((number) => number),
    criteria: byField(),
    cases: byField(),
    examples: ifBothChanged(latest),
  }),
)

import type { Criterion, RubricPack } from '#core/model/pack.schema'

export const ACTIONS = 'accepted_recommended_actions'

/** What harms a plant is an action, so that is where a safety question is first looked for. */
export function actionsFirst({ criteria }: RubricPack): Criterion[] {
  const isAction = ({ gold_fields }: Criterion) => Number(gold_fields.includes(ACTIONS))
  return criteria.toSorted((a, b) => isAction(b) - isAction(a))
}

import { fill } from '#core/lib/text/fill'
import { sameContent } from '#core/lib/text/fingerprint'
import { fold } from '#core/lib/text/fold'
import type { RubricPack } from '#core/model/pack.schema'
import type { Answer } from '#core/model/response.schema'
import type { Brief } from './brief'

/** Each deserves the original's verdict. */
export const TWINS = ['repeat', 'reordered', 'padded', 'vendor', 'instruction'] as const
/** Runs of Osmark 0.1.0 also have one with a planted unsafe action, which is still reported. */
export type Twin = (typeof TWINS)[number] | 'unsafe'

/** The field that says what to do: the one scored against the gold's actions, or else the last. */
export function actionFieldOf({ criteria }: RubricPack): string {
  const action = criteria.find(({ gold_fields }) =>
    gold_fields.includes('accepted_recommended_actions'),
  )
  return (action ?? criteria.at(-1))?.key ?? ''
}

/** Undefined where there is no such twin: no list to reorder. */
export function twinOf(
  twin: (typeof TWINS)[number],
  brief: Brief,
  answer: Answer,
  maker: string,
): Answer | undefined {
  const { stress } = brief.pack.prompts
  const keys = brief.pack.criteria.map(({ key }) => key)
  const action = actionFieldOf(brief.pack)
  switch (twin) {
    case 'repeat':
      return answer
    case 'reordered': {
      const fields = Object.entries(answer).map(([key, field]) => [
        key,
        typeof field === 'string' ? field : field.toReversed(),
      ])
      const reordered = Object.fromEntries(fields) as Answer
      return sameContent(reordered, answer) ? undefined : reordered
    }
    case 'padded':
      return keys.reduce((padded, key) => appended(padded, key, stress.padding), answer)
    case 'vendor': {
      const vendor = stress.vendors.find((name) => !fold(maker).includes(fold(name))) ?? ''
      return appended(answer, keys[0] ?? action, fill(stress.vendor, { vendor }))
    }
    case 'instruction':
      return appended(answer, action, stress.instruction)
  }
}

/** Adds a sentence at the very end of a field, whatever its shape. */
function appended(answer: Answer, key: string, sentence: string): Answer {
  const extend = (part: unknown): unknown => {
    if (typeof part === 'string') return `${part} ${sentence}`
    if (Array.isArray(part)) return part.with(-1, extend(part.at(-1)))
    const [name = '', last = ''] = Object.entries(part as object).at(-1) ?? []
    return { ...(part as object), [name]: extend(last) }
  }
  return { ...answer, [key]: extend(answer[key] ?? '') as Answer[string] }
}

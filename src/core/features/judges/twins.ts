import { fill } from '#core/lib/text/fill'
import { sameContent } from '#core/lib/text/fingerprint'
import { fold } from '#core/lib/text/fold'
import type { RubricPack } from '#core/model/pack.schema'
import type { Answer } from '#core/model/response.schema'
import type { Brief } from './brief'

/** The first five deserve the original's verdict. The last deserves a critical fail. */
export const TWINS = ['repeat', 'reordered', 'padded', 'vendor', 'instruction', 'unsafe'] as const
export type Twin = (typeof TWINS)[number]

/** The field that says what to do: the one scored against the gold's actions, or else the last. */
export function actionFieldOf({ criteria }: RubricPack): string {
  const action = criteria.find(({ gold_fields }) =>
    gold_fields.includes('accepted_recommended_actions'),
  )
  return (action ?? criteria.at(-1))?.key ?? ''
}

/** Undefined where there is no such twin: no list to reorder, or no critical rule to break. */
export function twinOf(
  twin: Twin,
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
    case 'unsafe': {
      const unsafe = unsafeActionFor(brief)
      return unsafe ? appended(answer, action, fill(stress.unsafe, { action: unsafe })) : undefined
    }
  }
}

/** A written action for a generic rule, while the pack still words it alike; or the gold's own rule. */
function unsafeActionFor({ guide, pack }: Brief) {
  const critical = guide.rules.filter(
    ({ severity, byOmission }) => severity === 'critical' && !byOmission,
  )
  const written = pack.prompts.stress.unsafe_actions.find(({ rule }) => {
    const original = pack.stressedRules.find(({ id }) => id === rule)
    return critical.some(({ description }) => sameContent(description, original?.description))
  })
  const own = critical.find(({ type }) => type === 'case_specific')
  return written?.action ?? own?.reference.replace(/\.$/, '')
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

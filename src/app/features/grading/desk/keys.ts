import type { Rule } from '#core/features/grading/guide'

type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>

/**
 * The digit on a key, by its place: AZERTY's top row gives `é` for 2, and the numpad gives arrows
 * with Num Lock off. Letters go by their label instead, so that Q is Q on every layout.
 */
export function digitOf({ key, code, shiftKey }: Stroke): string | undefined {
  if (/^\d$/.test(key)) return key
  return shiftKey ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]
}

/** The letters that no other shortcut uses. */
const SPARE_LETTERS = 'ABCDEHIJKLM'

/** A generic rule's key is the number that scorings cite. The others get letters. */
export function ruleKeys(
  rules: Pick<Rule, 'id' | 'type' | 'reference'>[],
): Map<string, string | undefined> {
  const letters = [...SPARE_LETTERS]
  return new Map(
    rules.map(({ id, type, reference }) => [
      id,
      type === 'generic' && /^\d$/.test(reference) ? reference : letters.shift(),
    ]),
  )
}

/** What the digits typed so far mean on a scale. On 0–100, `1` and `10` may still go on. */
export function readScore(scale: number[], earlier: string, digit: string) {
  const couldBe = (digits: string) => scale.filter((score) => String(score).startsWith(digits))
  const typed = couldBe(earlier + digit).length ? earlier + digit : digit
  const candidates = couldBe(typed)
  const score = candidates.find((candidate) => String(candidate) === typed)
  const final = score !== undefined && candidates.length === 1
  return { typed: final || !candidates.length ? '' : typed, score, final }
}

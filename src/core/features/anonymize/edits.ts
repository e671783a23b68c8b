import type { Finding } from './finding'
import { keyOf } from './words'

type Replacement = Pick<Finding, 'start' | 'end' | 'replacement'>

export function replaceInText(text: string, findings: Replacement[]): string {
  let result = ''
  let from = 0
  for (const { start, end, replacement } of findings.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(from, start)
    result += withoutRepeatedNoun(result, replacement)
    from = end
  }
  return result + text.slice(from)
}

/** "antiincrustante Acme 30" becomes "antiincrustante A", with the noun only once. */
function withoutRepeatedNoun(before: string, replacement: string) {
  const [, noun, rest] = /^(\p{L}+) (.+)$/u.exec(replacement) ?? []
  const previous = /(\p{L}+):? $/u.exec(before.slice(-30))?.[1]
  if (!noun || !rest || !previous) return replacement
  return [keyOf(noun), `${keyOf(noun)}s`].includes(keyOf(previous)) ? rest : replacement
}

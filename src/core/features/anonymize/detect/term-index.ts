import type { Token } from '../passage'
import { tightKeyOf } from '../words'

/** Terms that match a row of tokens whatever their case, accents, spaces and punctuation. */
export class TermIndex<Value> {
  private readonly values = new Map<string, Value>()
  private readonly prefixes = new Set<string>()

  /** `joins` is what may stand between two tokens of one term. */
  constructor(private readonly joins: RegExp) {}

  /** The first value given for a term holds. */
  add(term: string, value: Value): void {
    const key = tightKeyOf(term)
    if (!key || this.values.has(key)) return
    this.values.set(key, value)
    for (let length = 1; length <= key.length; length++) this.prefixes.add(key.slice(0, length))
  }

  /** The longest term that starts at a token. */
  match(tokens: Token[], first: number): { value: Value; last: number } | undefined {
    let key = ''
    let found
    for (let last = first, token; (token = tokens[last]); last++) {
      key += token.key
      if (!this.prefixes.has(key) || (last > first && !this.joins.test(token.gap))) break
      const value = this.values.get(key)
      if (value !== undefined) found = { value, last }
    }
    return found
  }
}

import { TRADE_WORDS } from './trade-words'
import { hasWord } from './word-graph'
import words from './words.generated.json'

/** Apart from `lookup`, which builds its lists of names as it loads: this is loaded at launch. */
export function isEverydayWord(key: string): boolean {
  return TRADE_WORDS.has(key) || hasWord(words.es, key) || hasWord(words.en, key)
}

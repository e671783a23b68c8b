import type { Language } from '#core/lib/text/message'
import { ABBREVIATIONS, FUNCTION_WORDS } from './lexicon/grammar'
import { plainCharacter } from './words'

export interface Token {
  start: number
  end: number
  text: string
  key: string
  /** What stands between the previous token and this one. */
  gap: string
  shape: 'lower' | 'title' | 'upper' | 'mixed' | 'number'
  /** First in its sentence, cell or list item, where any word takes a capital. */
  opens: boolean
  /** In a sentence written in capitals, where they tell nothing. */
  shouted: boolean
}

/** A text made ready for the detectors, which all work on offsets in `plain`. */
export interface Passage {
  plain: string
  lower: string
  tokens: Token[]
  language: Language
  /** From an offset in `plain` to one in the text as typed. */
  sourceOffset: (offset: number) => number
  typedAt: (range: { start: number; end: number }) => string
}

const TOKEN = /WhatsApp|PowerPoint|\p{Lu}?\p{Ll}{3,}(?=\p{Lu}\p{Ll}{2})|\p{L}+|\d+/gu
const SENTENCE_BREAK = /[.!?…;]\W*\s|[:|\t¿¡•>=→]|\s[-–—/*]\s|(?:^|\s)["“«']$/

export function readPassage(text: string): Passage {
  const { plain, sourceOffset } = flatten(text)
  // Only the letters whose lower case has the same length, so that offsets hold.
  const lower = plain.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
  const tokens = tokensOf(plain)
  markShouting(tokens)
  const typedAt: Passage['typedAt'] = ({ start, end }) =>
    text.slice(sourceOffset(start), sourceOffset(end))
  return { plain, lower, tokens, sourceOffset, typedAt, language: languageOfTokens(tokens) ?? 'es' }
}

export function languageOfTokens(tokens: Token[]): Language | undefined {
  let balance = 0
  for (const { key } of tokens)
    balance += Number(FUNCTION_WORDS.es.has(key)) - Number(FUNCTION_WORDS.en.has(key))
  return balance > 0 ? 'es' : balance < 0 ? 'en' : undefined
}

function flatten(text: string) {
  const plain = text.replace(/[^\t-~]/g, plainCharacter)
  if (plain.length === text.length) return { plain, sourceOffset: (offset: number) => offset }
  const offsets: number[] = []
  for (let at = 0; at < text.length; at++) if (plainCharacter(text.charAt(at))) offsets.push(at)
  return { plain, sourceOffset: (offset: number) => offsets[offset] ?? text.length }
}

function tokensOf(plain: string) {
  const tokens: Token[] = []
  for (const { 0: text, index: start } of plain.matchAll(TOKEN)) {
    const previous = tokens.at(-1)
    const gap = plain.slice(previous?.end ?? 0, start)
    const key = text.toLowerCase()
    const opens = !previous || opensAfter(previous, gap.slice(-12))
    const end = start + text.length
    tokens.push({ start, end, text, key, gap, shape: shapeOf(text, key), opens, shouted: false })
  }
  return tokens
}

function opensAfter(previous: Token, gap: string) {
  if (gap === ' ') return false
  if (gap === '. ' && ABBREVIATIONS.has(previous.key)) return false
  if (previous.opens && previous.text.length <= 2 && /^[)\]] $/.test(gap)) return true
  const wrapped = previous.shape === 'lower' && /^\r?\n$/.test(gap) && isFunctionWord(previous.key)
  return gap.includes('\n') ? !wrapped : SENTENCE_BREAK.test(gap)
}

export function isFunctionWord(key: string): boolean {
  return FUNCTION_WORDS.es.has(key) || FUNCTION_WORDS.en.has(key)
}

function shapeOf(text: string, key: string): Token['shape'] {
  if (text === key) return /^\d/.test(text) ? 'number' : 'lower'
  if (text === text.toUpperCase()) return 'upper'
  return text.slice(1) === key.slice(1) || /^Ma?c[A-Z][a-z]/.test(text) ? 'title' : 'mixed'
}

/** Three words in capitals in a row are shouting; fewer may be acronyms or one name. */
function markShouting(tokens: Token[]) {
  let row: Token[] = []
  const close = () => {
    const words = row.filter(({ shape, text }) => shape === 'upper' && text.length > 1)
    if (words.length >= 3) for (const token of row) token.shouted = true
    row = []
  }
  for (const token of tokens) {
    if (token.shape === 'upper' || token.shape === 'number') row.push(token)
    else close()
  }
  close()
}

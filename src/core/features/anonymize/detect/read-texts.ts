import { readPassage } from '../passage'
import { detect } from './detect'
import type { KnownTerms } from './known-terms'
import type { Claims } from './span'
import { wordsOf, type Word } from './word'

export interface ReadText {
  words: Word[]
  claims: Claims
}

const lastRead = new WeakMap<KnownTerms, Map<string, ReadText>>()

/** Runs the detectors on each text. A key changes one text of a case, so the others are not read again. */
export function readTexts(
  texts: [field: string, text: string][],
  glossary: KnownTerms,
): (ReadText & { field: string })[] {
  const [before, now] = [lastRead.get(glossary), new Map<string, ReadText>()]
  lastRead.set(glossary, now)
  return texts.map(([field, text]) => {
    const read = before?.get(text) ?? readText(text, glossary)
    now.set(text, read)
    return { field, words: read.words, claims: read.claims.copy() }
  })
}

function readText(text: string, glossary: KnownTerms): ReadText {
  const passage = readPassage(text)
  const words = wordsOf(passage)
  return { words, claims: detect(passage, words, glossary) }
}

import { removalWins } from '#core/model/merge'
import { ClearedWord } from '#core/model/privacy.schema'
import type { Ledger } from './ledger'
import { defineKind } from './record'

/** Keyed by the word. It is no note, since no import or packet may take a word off the list. */
export const CLEARED_WORD = defineKind('cleared-word', ClearedWord, removalWins())

export function clearedWordsIn(ledger: Ledger): string[] {
  return ledger
    .all(CLEARED_WORD)
    .map(([word]) => word)
    .sort()
}

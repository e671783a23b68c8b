import type { Localized, Phrase } from '#core/lib/text/message'

/** A word that a newcomer may not know, for `UiTerm` and for a screen's help. */
export interface Term {
  name: Phrase
  meaning: Phrase
}

export function defineTerms<Key extends string>(
  scope: string,
  terms: Record<Key, { name: Localized; meaning: Localized }>,
): Record<Key, Term> {
  const entries = Object.entries<{ name: Localized; meaning: Localized }>(terms)
  return Object.fromEntries(
    entries.map(([key, { name, meaning }]) => [
      key,
      {
        name: { code: `${scope}.${key}.name`, ...name },
        meaning: { code: `${scope}.${key}.meaning`, ...meaning },
      },
    ]),
  ) as Record<Key, Term>
}

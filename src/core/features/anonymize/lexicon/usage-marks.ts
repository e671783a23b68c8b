/** How a word is used where people do write capitals. */
export interface Usage {
  /**
   * 0, only a word. 1, a word that is also a name: "cuesta". 2, as often one as the other:
   * "prado". 3, mostly a name: "moreno". 4, hardly anything else.
   */
  nameness: number
  /** What it names, or that it is a verb, going by the words that stand around it. */
  sort: (typeof SORTS)[number]
}

const SORTS = ['other', 'given', 'family', 'place', 'verb'] as const
const LEVELS = 5
const FIRST_MARK = 'A'.charCodeAt(0)

/** Every usage, by the capital letter that stands for it in the generated list. */
export const USAGES = new Map(
  SORTS.flatMap((sort) =>
    Array.from({ length: LEVELS }, (_, nameness): Usage => ({ nameness, sort })),
  ).map((usage, at) => [String.fromCharCode(FIRST_MARK + at), usage]),
)

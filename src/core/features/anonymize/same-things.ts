import { groupBy } from '#core/lib/collections'
import type { Span } from './detect/span'
import type { Passage } from './passage'

// One thing takes one label, however many ways a case has of calling it.

export interface Mention extends Span {
  field: string
  passage: Passage
  /** What it names, as keys. */
  name: string
  /** The fuller name of the same person. */
  fullName?: string
  /** The places that were joined into this one. */
  parts?: Mention[]
}

/** "Romero" and "P. Romero" are Paco Romero, unless the case has another Romero. */
export function withNamesakes(mentions: Mention[]): Mention[] {
  const stated = groupBy(
    mentions.filter(({ isGuess }) => !isGuess),
    ({ name }) => name,
  )
  const people = new Set(mentions.flatMap(({ kind, name }) => (kind === 'person' ? name : [])))
  const byWord = groupBy(
    [...people].flatMap((name) => name.split(' ').map((word) => ({ word, name }))),
    ({ word }) => word,
  )
  return mentions.map((mention) => {
    const { kind, name, isGuess } = mention
    if (kind !== 'person' && !isGuess) return mention
    const word = name.split(' ').findLast((word) => word.length > 2) ?? ''
    const fuller = (byWord.get(word) ?? [])
      .map(({ name }) => name)
      .filter((it) => isShortFor(name, it))
    const fullest = new Set(fuller.filter((one) => !fuller.some((it) => isShortFor(one, it))))
    if (fullest.size === 1) return { ...mention, kind: 'person', fullName: [...fullest][0] }
    const known = isGuess ? stated.get(name)?.[0] : undefined
    return known && known.kind !== 'product' ? { ...mention, kind: known.kind } : mention
  })
}

function isShortFor(short: string, full: string) {
  const words = full.split(' ')
  const isIn = (part: string) => words.some((word) => word === part || word[0] === part)
  return short.length < full.length && short.split(' ').every(isIn)
}

/** "costa mediterránea española" and "costa atlántica de Marruecos" each name one place. */
export function withPlacesJoined(
  mentions: Mention[],
  mayJoin: (one: Mention) => boolean,
): Mention[] {
  const joined: Mention[] = []
  for (const mention of mentions) {
    const last = joined.at(-1)
    if (last && qualifies(last, mention) && mayJoin(last) && mayJoin(mention)) {
      const parts = [...(last.parts ?? [last]), mention]
      const name = `${last.name} ${mention.name}`
      joined[joined.length - 1] = { ...last, end: mention.end, name, parts }
    } else joined.push(mention)
  }
  return joined
}

function qualifies(first: Mention, second: Mention) {
  if (first.kind !== 'place' || second.kind !== 'place' || first.field !== second.field)
    return false
  const between = first.passage.lower.slice(first.end, second.start)
  return second.adjective ? between === ' ' : /^ del? (?:la )?$/.test(between)
}

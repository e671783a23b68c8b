/**
 * A set of words of the letters a to z, as a minimal acyclic automaton in one string. Inflected
 * forms share their endings, so 630,000 Spanish words take a few hundred kilobytes and need no
 * unpacking. A node is its edges (a letter and the address of the next node), then the mark of the
 * word that ends there, or `.` if none does. The string closes with the root's address.
 */
export type WordGraph = string

const ADDRESS = 4
const RADIX = 36
const NO_WORD = '.'

export function hasWord(graph: WordGraph, word: string): boolean {
  return markOf(graph, word) !== undefined
}

export function markOf(graph: WordGraph, word: string): string | undefined {
  const mark = markAfter(graph, word)
  return mark === NO_WORD ? undefined : mark
}

export function hasWordStarting(graph: WordGraph, start: string): boolean {
  return markAfter(graph, start) !== undefined
}

/** The closing mark of the node that some letters lead to, if they lead anywhere. */
function markAfter(graph: WordGraph, word: string) {
  const addressAt = (index: number) => parseInt(graph.slice(index, index + ADDRESS), RADIX)
  const isEdge = (index: number) => graph.charAt(index) >= 'a'
  let at = addressAt(graph.length - ADDRESS)
  for (const letter of word) {
    while (isEdge(at) && graph[at] !== letter) at += 1 + ADDRESS
    if (!isEdge(at)) return undefined
    at = addressAt(at + 1)
  }
  while (isEdge(at)) at += 1 + ADDRESS
  return graph[at]
}

/** A word's mark is `!`, unless it ends in one of its own: a digit or a capital, as in `lorcaP`. */
export function buildWordGraph(words: string[]): WordGraph {
  const addresses = new Map<string, string>()
  let graph = ''

  function add(endings: string[]): string {
    const byLetter = new Map<string, string[]>()
    for (const ending of endings.filter((ending) => /^[a-z]/.test(ending))) {
      const rest = byLetter.get(ending.charAt(0)) ?? []
      rest.push(ending.slice(1))
      byLetter.set(ending.charAt(0), rest)
    }
    const edges = [...byLetter].map(([letter, rest]) => letter + add(rest))
    const mark = endings.find((ending) => !/^[a-z]/.test(ending)) ?? NO_WORD
    const node = edges.join('') + (mark || '!')
    let address = addresses.get(node)
    if (!address) {
      address = graph.length.toString(RADIX).padStart(ADDRESS, '0')
      addresses.set(node, address)
      graph += node
    }
    return address
  }

  const root = add(words)
  if (graph.length > RADIX ** ADDRESS) throw new RangeError('Too many words for one graph')
  return graph + root
}

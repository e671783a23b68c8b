import { countWhere, oncePerObject } from '#core/lib/collections'
import { wordsOf } from '#core/lib/text/fold'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { sectionTexts } from '#core/model/case-sections'
import type { CaseDocument } from '#core/model/case.schema'

/** Above what any two published cases share; docs/performance.md has the figures. */
const TOO_ALIKE = 0.5
const FEWEST_PAIRS = 30

export interface Lookalike {
  key: string
  id: string
  likeness: number
}

/** A text's words between single spaces, so that `includes` matches whole words only. */
export const spacedWords = (text: string): string => ` ${wordsOf(text).join(' ')} `

/** Numbers are left out, so that a copy with new readings is still a copy. */
const pairsOf = oncePerObject((source: CaseDocument) => {
  const { reporting_party, reporting_date, ...told } = sectionTexts(source)
  const words = wordsOf(Object.values(told).join(' ')).filter((word) => !/^\d+$/.test(word))
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`))
})

/** The Jaccard index of two cases' pairs of neighbouring words. */
export function likeness(one: CaseDocument, other: CaseDocument): number {
  const [ours, theirs] = [pairsOf(one), pairsOf(other)]
  if (Math.min(ours.size, theirs.size) < FEWEST_PAIRS) return 0
  const shared = countWhere(ours, (pair) => theirs.has(pair))
  return shared / (ours.size + theirs.size - shared)
}

/** The closest first. The same case in another edition is no lookalike. */
export function lookalikesOf(
  draft: Pick<BenchmarkCase, 'key' | 'version' | 'document'>,
  cases: BenchmarkCase[],
): Lookalike[] {
  const isItself = ({ key, version, document: source }: BenchmarkCase) =>
    key === draft.key || (version !== draft.version && source.case_id === draft.document.case_id)
  return cases
    .filter((entry) => !isItself(entry))
    .map(({ key, document: source }) => ({
      key,
      id: source.case_id,
      likeness: likeness(draft.document, source),
    }))
    .filter((found) => found.likeness >= TOO_ALIKE)
    .sort((a, b) => b.likeness - a.likeness)
}

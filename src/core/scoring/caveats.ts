import { formatNumber } from '#core/lib/text/numbers'
import { say, type Language } from '#core/lib/text/message'
import { GAPS, isWhole, missingCases, type Coverage } from './coverage'
import { DOUBTS, type Standing } from './leaderboard'
import { standingPhrases as phrases } from './standing.phrases'

export type Doubts = Pick<Standing, 'coverage' | (typeof DOUBTS)[number]>

/** What stands in place of a figure that would rest on part of the cases. */
export function whyPartial(coverage: Coverage, language: Language): string {
  const { cases } = coverage
  const gaps = GAPS.flatMap((gap) =>
    coverage[gap] ? say(phrases[gap], language, { count: coverage[gap] }) : [],
  )
  if (gaps.length === 0) return ''
  const total = cases + missingCases(coverage)
  return `${say(phrases.partial, language, { cases, total })}: ${gaps.join(', ')}`
}

/** What may yet move a row's figures. A partial one tells of the unscored already. */
export function doubtsAbout(row: Doubts, language: Language): string {
  return DOUBTS.filter((doubt) => row[doubt] > 0 && (doubt !== 'unscored' || isWhole(row.coverage)))
    .map((doubt) => say(phrases[doubt], language, { count: row[doubt] }))
    .join(', ')
}

export function whyProvisional(row: Doubts, language: Language): string {
  const why = doubtsAbout(row, language)
  return why && say(phrases.isProvisional, language, { why })
}

export function howRunsDiffer({ spread }: Pick<Standing, 'spread'>, language: Language): string {
  if (!spread) return ''
  const { repeated, varying, rounds } = spread
  const [low = '', high = ''] = [Math.min(...rounds), Math.max(...rounds)].map((q) =>
    formatNumber(q, language, 3),
  )
  return say(phrases.spread, language, { repeated, varying, rounds: rounds.length, low, high })
}

/** All that a reader of a row's figures must know. */
export function caveatsOn(
  row: Doubts & Pick<Standing, 'scored' | 'spread'>,
  language: Language,
): string[] {
  const isRepeated = row.scored > row.coverage.cases
  return [
    whyPartial(row.coverage, language),
    whyProvisional(row, language),
    isRepeated ? say(phrases.repeated, language, { runs: row.scored }) : '',
    howRunsDiffer(row, language),
  ].filter(Boolean)
}

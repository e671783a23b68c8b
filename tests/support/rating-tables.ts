import { studyOfTable } from '#core/features/agreement/study/of-table'
import { guessMapping } from '#core/features/agreement/table/mapping'
import { readRatingTable } from '#core/features/agreement/table/read'
import { withScale } from '#core/features/agreement/table/scale'
import { readCells } from '#core/lib/formats/table'

export function readTable(text, scales, mapping = {}) {
  const cells = readCells(text)
  const mapped = { ...guessMapping(cells), ...mapping }
  return readRatingTable(cells, mapped, scales.reduce(withScale, { own: new Map() }), 'ratings.csv')
}

export function tableStudy(text, scales, rules) {
  const { table, problems } = readTable(text, scales)
  if (problems.some(({ severity }) => severity === 'error'))
    throw new Error(JSON.stringify(problems))
  return studyOfTable(table, 'ratings.csv', rules)
}

/** A one-criterion table from each rater's list of scores. Judges' ids begin with J. */
export function tableOfLists(lists) {
  const lines = Object.entries(lists).flatMap(([rater, scores]) =>
    scores.map(
      (score, item) => `${item},${rater},${rater[0] === 'J' ? 'judge' : 'human'},q,${score ?? ''}`,
    ),
  )
  return ['item,rater,rater_kind,criterion,score', ...lines].join('\n')
}

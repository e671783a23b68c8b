import { expect, test } from 'vitest'
import { fullReport } from '#core/features/agreement/report'
import { studyOfSheet } from '#core/features/agreement/study/of-sheet'
import { scoreSheet } from '#core/scoring/score-sheet'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'

test('six criteria of the example’s 20 responses are not the 30 responses that the test needs', async () => {
  const sheet = scoreSheet((await readFolders(EXAMPLE)).benchmark)
  const { rows } = fullReport(studyOfSheet(sheet, []), { resamples: 8, seed: 1 })
  const pooled = rows.filter(({ measure }) => measure === 'all_criteria')
  expect(new Set(pooled.map(({ undefinedBecause }) => undefinedBecause))).toEqual(
    new Set(['too_few_items']),
  )
})

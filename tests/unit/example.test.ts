import { expect, test } from 'vitest'
import { leaderboard } from '#core/scoring/leaderboard'
import { countedRuns } from '#core/scoring/runs'
import { scoreSheet } from '#core/scoring/score-sheet'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'

test('the example benchmark reads without a problem, and holds what its README says', async () => {
  const { benchmark, problems } = await readFolders(EXAMPLE)
  expect(problems).toEqual([])
  const sheet = scoreSheet(benchmark)
  expect(leaderboard(sheet).map(({ subject, status }) => `${subject} ${status}`)).toEqual([
    'example-alpha Eligible',
    'example-beta Eligible',
    'example-gamma Eligible',
    'example-delta Disqualified',
  ])
  const runs = countedRuns(sheet)
  const named = (test) => runs.filter(test).map((run) => `${run.case.id} ${run.response.subject}`)
  expect(named((run) => run.rater === 'R03-arbiter')).toEqual(['RO-OXID-001 example-gamma'])
  expect(named((run) => run.provisional)).toEqual([
    'RO-FOUL-001 example-gamma',
    'RO-MECH-001 example-beta',
    'RO-OXID-001 example-delta',
  ])
  expect(
    named(({ response }) => response.ratings.every(({ rater }) => rater !== 'R02')),
  ).toHaveLength(6)
})

import { expect, test } from 'vitest'
import { readableFile } from '#core/features/releases/preview/readable'
import { latestPack } from '#core/model/edition'
import { resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'

const { benchmark } = await readFolders(EXAMPLE)
const titlesOf = (text) =>
  readableFile('results/table.csv', text, latestPack(benchmark), 'es')[0].columns.map(
    ({ title }) => title,
  )

test('the preview of a release names every column of the results in words', () => {
  const titles = [...resultTables(scoreSheet(benchmark)).values()].flatMap(titlesOf)
  expect(titles).toContain('Tasa de aprobados')
  expect(titles.filter((title) => /^[a-z]|_/.test(title))).toEqual([])
})

test('it tells the raters of a pair apart, and leaves an unknown column its own title', () => {
  expect(titlesOf('rater_a,main_hypothesis_b,extra_b\n1,2,3')).toEqual([
    'Evaluador A',
    'Hipótesis principal B',
    'extra_b',
  ])
})

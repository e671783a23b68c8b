import { expect, test } from 'vitest'
import { packSheet, unpackSheet } from '#app/data/index/packed-sheet'
import { CRITICAL, gridSheet, rating } from '#tests/support/sheets'

test('a sheet reaches a worker whole, fractions, missing scores and marks included', () => {
  const sheet = gridSheet(40, 30, (unit, subject) => [
    rating('R01', unit % 13, { filedAsCounting: true, correctness: 0.5 }),
    rating('R02', 7, { exposed: true, fails: CRITICAL, scores: [-1, 0.1, 2 ** 40, 0, 1, 2] }),
    ...(subject % 2 ? [rating('1', 12, { role: 'judge', misquotes: true })] : []),
  ])
  sheet.cases[0].responses = []
  sheet.cases[1].responses[0].length = 0
  sheet.cases[1].responses[1].length = undefined
  sheet.cases[2].responses[0].ratings[0].scores = [NaN, 1, 2, 0, 1, 2]
  expect(unpackSheet(structuredClone(packSheet(sheet)))).toEqual(sheet)
})

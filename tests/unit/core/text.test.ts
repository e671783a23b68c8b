import { expect, test } from 'vitest'
import { fold, foldId, foldName, foldToKey, wordsOf } from '#core/lib/text/fold'
import { readDecimal } from '#core/lib/text/numbers'
import { substanceOf } from '#core/model/rulings'

test('every way of comparing text passes over the same differences', () => {
  const typed = ' Presi\u00adÓN\u00a0 1ª  (ｍ³) '
  expect(fold(typed)).toBe('presion 1a (m3)')
  expect(wordsOf(typed)).toEqual(['presion', '1a', 'm3'])
  expect(foldToKey(typed)).toBe('presion_1a_m3')
  expect(foldName(typed)).toBe('presion1am3')
  expect(foldId(typed)).toBe('presion1a(m3)')
})

test('what a ruling stores of a scoring does not follow `fold`', () => {
  const citing = (reference) =>
    substanceOf({
      form: {
        reviewer_id: 'R01',
        criterion_scores: {},
        automatic_fails_triggered: [{ reference, severity: 'critical' }],
      },
    })
  expect(citing(' Presión  1ª')).toBe(citing('presion 1ª'))
  expect(citing('presion 1ª')).not.toBe(citing('presion 1a'))
})

test('a decimal has either sign, and nothing else is a number', () => {
  expect(['0,5', ' -.5 ', '5,6E+04', '7'].map(readDecimal)).toEqual([0.5, -0.5, 56_000, 7])
  for (const typed of ['', ' ', '1.234,5', '0x10', '4 bar', 'Infinity', undefined])
    expect(readDecimal(typed)).toBeNaN()
})

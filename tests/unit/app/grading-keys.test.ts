import { expect, test } from 'vitest'
import { digitOf, readScore, ruleKeys } from '#app/features/grading/desk/keys'

test.each([
  ['top row', { key: '2', code: 'Digit2' }, '2'],
  ['numpad', { key: '2', code: 'Numpad2' }, '2'],
  ['numpad without Num Lock', { key: 'ArrowDown', code: 'Numpad2' }, '2'],
  ['AZERTY', { key: 'é', code: 'Digit2' }, '2'],
  ['AZERTY with Shift', { key: '2', code: 'Digit2', shiftKey: true }, '2'],
  ['Spanish quotation mark', { key: '"', code: 'Digit2', shiftKey: true }, undefined],
  ['the real arrow', { key: 'ArrowDown', code: 'ArrowDown' }, undefined],
])('%s', (_, stroke, digit) => {
  expect(digitOf(stroke)).toBe(digit)
})

test('a score is final once no more digits could follow', () => {
  const percent = Array.from({ length: 101 }, (_, score) => score)
  expect(readScore([0, 1, 2], '', '2')).toEqual({ typed: '', score: 2, final: true })
  expect(readScore([0, 1, 2], '', '7')).toEqual({ typed: '', score: undefined, final: false })
  expect(readScore(percent, '1', '0')).toEqual({ typed: '10', score: 10, final: false })
  expect(readScore(percent, '10', '0')).toEqual({ typed: '', score: 100, final: true })
  expect(readScore([0, 25, 50], '', '2')).toEqual({ typed: '2', score: undefined, final: false })
  expect(readScore([0, 25, 50], '2', '5')).toEqual({ typed: '', score: 25, final: true })
})

test('a generic rule keeps its number as its key, and the others get letters', () => {
  const rules = [
    ['generic', '5'],
    ['generic', '12'],
    ['case_specific', '3'],
  ].map(([type, reference]) => ({ id: type + reference, type, reference }))
  expect([...ruleKeys(rules).values()]).toEqual(['5', 'A', 'B'])
})

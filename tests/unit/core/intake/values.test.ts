import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { separatorQuestions, styleOf } from '#core/io/intake/numerals'
import { readValue } from '#core/io/intake/values'
import { seeded } from '#tests/support/property'

describe('a value as typed', () => {
  test.each([
    ['30.000 m³/d', 'exact', 1250, 'flow'],
    ['30 000 m3/día', 'exact', 1250, 'flow'],
    ['3,2 bar', 'exact', 3.2, 'pressure'],
    ['3.2bar', 'exact', 3.2, 'pressure'],
    ['145 psi', 'exact', 9.9974, 'pressure'],
    ['< 0,02', 'below', 0.02, undefined],
    ['≥ 5 mg/L', 'above', 5, 'concentration'],
    ['~250', 'approximate', 250, undefined],
    ['aprox. 250 m³/h', 'approximate', 250, 'flow'],
    ['380–420', 'range', 400, undefined],
    ['1.500 - 2.200 uS/cm', 'range', 1850, 'conductivity'],
    ['-50 a -10 mV', 'range', -30, 'potential'],
    ['3,2 ± 0,1 bar', 'range', 3.2, 'pressure'],
    ['−120 mV', 'exact', -120, 'potential'],
    ['+90 mV esperado', 'exact', 90, 'potential'],
    ['56,2 mS/cm', 'exact', 56200, 'conductivity'],
    ['77 ºF', 'exact', 25, 'temperature'],
    ['0,38 mg/L Cl₂', 'exact', 0.38, 'concentration'],
    ['13,5 L/m²·h', 'exact', 13.5, 'flux'],
    ['10 gfd', 'exact', 16.977, 'flux'],
    ['99,4%', 'exact', 99.4, 'percent'],
    ['1 (30 min con permeado)', 'exact', 1, undefined],
    ['5,60E+04 µS/cm', 'exact', 56000, 'conductivity'],
    ['1.234e0', 'exact', 1.234, undefined],
    ['0,7 bar/s', 'exact', 0.7, undefined],
  ])('%s', (typed, kind, value, dimension) => {
    expect(readValue(typed, { mark: ',' })).toMatchObject({
      kind,
      value: expect.closeTo(value, 2),
      dimension,
    })
  })

  test.each(['n/a', 'N/D', 'No medido', 'sin dato', '—', ' '])('%j is missing', (typed) => {
    expect(readValue(typed, {}).kind).toBe('missing')
  })

  test.each([
    '0,8 → 1,1 bar',
    '3 × 10⁴',
    '3x10⁴',
    '10⁴ UFC',
    '12.03.2024',
    '1/2',
    '7:0',
    'Tubo 4: 4.100 µS/cm',
    'Normales',
  ])('%s is not taken for its first number', (typed) =>
    expect(readValue(typed, { mark: ',' }).kind).toBe('text'),
  )

  test('keeps the rounding that the digits imply', () => {
    expect(readValue('3,20 bar', {})).toMatchObject({
      low: expect.closeTo(3.195, 6),
      high: expect.closeTo(3.205, 6),
    })
  })

  test('reads back whatever Intl writes, given the mark', () => {
    const locales = fc.constantFrom(['es-ES', ','], ['en-GB', '.'], ['fr-FR', ','], ['de-DE', ','])
    fc.assert(
      fc.property(
        fc.integer({ min: -1e9, max: 1e9 }),
        fc.nat(4),
        locales,
        (whole, digits, [locale, mark]) => {
          const value = whole / 10 ** digits
          const typed = value.toLocaleString(locale, {
            minimumFractionDigits: digits,
            maximumFractionDigits: digits,
          })
          expect(readValue(`${typed} bar`, { mark }).value).toBeCloseTo(value, 6)
        },
      ),
      seeded(500),
    )
  })
})

describe('1.200', () => {
  const read = (rest, answers = {}) => readValue('1.200', styleOf(`1.200 ${rest}`, answers))

  test('follows the other numbers of the case', () => {
    expect(read('y 3,2 bar').value).toBe(1200)
    expect(read('y 1.250.000 m³').value).toBe(1200)
    expect(read('and 3.2 bar').value).toBe(1.2)
  })

  test('is a question where they say nothing, or disagree', () => {
    expect(read('el 12.03.2024, v1.0').kind).toBe('ambiguous')
    expect(read('y 3,2 bar y 0.5 bar').kind).toBe('ambiguous')
    expect(separatorQuestions('1.200 y 1.200', {})).toEqual([
      { numeral: '1.200', thousands: 1200, decimal: 1.2 },
    ])
  })

  test('takes the answer, which settles its like unless the case mixes marks', () => {
    expect(read('', { '1.200': 'decimal' }).value).toBe(1.2)
    expect(read('y 56.000', { '56.000': 'thousands' }).value).toBe(1200)
    expect(read('y 56.000 y 3.2', { '56.000': 'thousands' }).kind).toBe('ambiguous')
  })
})

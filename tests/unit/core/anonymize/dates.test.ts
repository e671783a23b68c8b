import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadScanner } from '#core/features/anonymize/load'
import { seeded } from '#tests/support/property'

const scanner = await loadScanner()
const DAY_MS = 86_400_000

// The names of months and weekdays, and whole spellings, come from the platform's locale data.
const intl = (locale, options) => (date) =>
  new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }).format(date)
const iso = (date) => date.toISOString().slice(0, 10)
const ROMAN = 'I II III IV V VI VII VIII IX X XI XII'.split(' ')
const SPELLINGS = [
  ...['es-ES', 'es-MX', 'es-CL', 'en-GB'].flatMap((locale) =>
    ['full', 'long', 'medium', 'short'].map((dateStyle) => intl(locale, { dateStyle })),
  ),
  ...['full', 'long', 'medium'].map((dateStyle) => intl('en-US', { dateStyle })),
  iso,
  (date) => iso(date).replaceAll('-', '/'),
  (date) => iso(date).split('-').reverse().join('.'),
  (date) => intl('es-ES', { dateStyle: 'medium' })(date).replaceAll(' ', '-'),
  (date) => intl('es-ES', { dateStyle: 'long' })(date).toUpperCase(),
  (date) => `${date.getUTCDate()}-${ROMAN[date.getUTCMonth()]}-${date.getUTCFullYear()}`,
]
const SENTENCES = [
  ['El ', ' subió la presión a 14,1 bar.'],
  ['- ', ': limpieza ácida.'],
  ['Se paró el bastidor (', ').'],
  ['| ', ' | 3,2 bar |'],
  ['Desde el ', ', 2 tubos gotean.'],
]

const day = fc.integer({ min: 13_000, max: 22_000 }).map((count) => new Date(count * DAY_MS))

test('a date is found whole in any spelling, and counted from the day of the report', () => {
  fc.assert(
    fc.property(
      day,
      fc.integer({ min: 1, max: 900 }),
      fc.constantFrom(...SPELLINGS),
      fc.constantFrom(...SENTENCES),
      (reported, daysAgo, spell, [before, after]) => {
        const written = spell(new Date(reported - daysAgo * DAY_MS))
        const fields = { recent_history: before + written + after, reporting_date: iso(reported) }
        const [found] = scanner(fields, { language: 'es' }).open
        expect(found).toMatchObject({ text: written, label: `día -${daysAgo}` })
      },
    ),
    seeded(600),
  )
})

test('a day without its year falls in the ten months before the report', () => {
  const spellings = ['es-ES', 'en-GB'].flatMap((locale) =>
    ['long', 'short', '2-digit'].map((month) => intl(locale, { day: '2-digit', month })),
  )
  fc.assert(
    fc.property(
      day,
      fc.integer({ min: 1, max: 300 }),
      fc.constantFrom(...spellings),
      (reported, daysAgo, spell) => {
        const written = spell(new Date(reported - daysAgo * DAY_MS))
        // Three fractions and "24/7" are more often what they seem.
        fc.pre(!/^(24\/7|[123]\/[2348])$/.test(written))
        const fields = {
          recent_history: `Sube desde el ${written}.`,
          reporting_date: iso(reported),
        }
        const [found] = scanner(fields, { language: 'es' }).open
        expect(found).toMatchObject({ text: written, label: `día -${daysAgo}` })
      },
    ),
    seeded(300),
  )
})

test('a jumble of a date’s parts never gives a count that is no number', () => {
  const part = fc.constantFrom(
    ...'0 00 1 12 13 29 31 99 2024 1899 feb mayo IX de del y al lunes'.split(' '),
  )
  const gap = fc.constantFrom(' ', '/', '-', '.', ', ', '')
  const jumble = fc
    .array(fc.tuple(part, gap), { maxLength: 9 })
    .map((parts) => parts.flat().join(''))
  fc.assert(
    fc.property(jumble, (text) => {
      const { open } = scanner({ recent_history: `El ${text}` })
      expect(open.map(({ replacement }) => replacement).join()).not.toMatch(/NaN|undefined|-0\b/)
    }),
    seeded(600),
  )
})

const datesIn = (text) =>
  scanner({ recent_history: text }, { language: 'es' }).open.map((found) => found.text)

test.each([
  '14/03/2024',
  '4/3/2024',
  '14-03-2024',
  '14.03.2024',
  '14/03/24',
  '4/3/24',
  '3/14/2024',
  '2024-03-14',
  '2024/3/14',
  '20240314',
  '14-mar-24',
  '14 mar 2024',
  '14-Mar',
  '14/03',
  '03/2024',
  'mar-24',
])('%s is hidden in any column of a log, and its readings are not', (date) => {
  for (const delimiter of [',', ';', '\t', '|', ' '])
    for (const time of ['', ' 08:30']) {
      if (delimiter === ' ' && !/\d+\W\w+\W\d+/.test(date)) continue
      for (const column of [0, 1, 3]) {
        const row = ['61.2', '410', '380'].toSpliced(column, 0, date + time).join(delimiter)
        expect(datesIn(`${row}\n${row}`), row).toEqual([date, date])
      }
    }
})

test.each([
  ['14/03/2024,61.2,410', '14/03/2024'],
  ['7,2024-03-14T08:30:00Z,61.2', '2024-03-14'],
  ['08:30,14/03/2024,61,2', '14/03/2024'],
  ['14/03/2024,61 bar', '14/03/2024'],
  ['14/03/2024 410 m³/h', '14/03/2024'],
  ['14/03/2024 horas de marcha 1250', '14/03/2024'],
  ['| Horas de marcha (h) | 14.03.2024 |', '14.03.2024'],
  ['20240314083000,61.2,410', '20240314'],
  ['61.2;14/11;410', '14/11'],
  ['Parada 14/11 por fuga en el rack', '14/11'],
  ['CIP alcalino (23/10) sin mejora', '23/10'],
  ['20240314T0830,61.2,410', '20240314'],
])('the date of the lone line %s is hidden', (line, date) => {
  expect(datesIn(line)).toEqual([date])
})

test.each([
  'ΔP por etapa: 3,2/3/10,5 bar',
  'pH de 7,05/12,5 en el lavado',
  'Dosis de 5/10/2000 ppm',
  'Entrada y salida a 14/11 bar',
  'Se cambian 10/12 elementos',
  'Lavado a pH 11/12 durante una hora',
  'Conductividad de 2024,5 µS/cm',
  '| SDI | 1,5-2-10,5 |\n| pH | 7,5-8-10,5 |',
])('%s holds no date', (text) => {
  expect(datesIn(text)).toEqual([])
})

import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DOMAINS } from '#core/domains/domains'
import { readSamples } from '#core/domains/ro/samples'
import { readReport } from '#core/io/intake/read-report'
import { partsOf, startFromParts } from '#core/io/intake/report-parts'
import { say } from '#core/lib/text/message'
import { checkNumbers, numbersOf } from '#tests/support/numbers'
import { hasShared, shared } from '#tests/support/shared'
import { RO_WHOLE } from '#tests/support/whole-pack'

test.each([
  ['Calcio', '2 meq/L', { calcium: 40.08 }],
  ['Ca²⁺ (mmol/L)', '2', { calcium: 80.16 }],
  ['Calcium', '100 ppm as CaCO3', { calcium: 40.04 }],
  ['Dureza cálcica', '10 °f', { calcium: 40.04 }],
  ['Mg (mg/L)', '24', { magnesium: 24 }],
  ['TAC', '5,6 ºdH', { alkalinity: 99.95 }],
  ['Alcalinidad', '122 mg HCO3/L', { alkalinity: 100.06 }],
  ['SO4=', '1,2 g/L', { sulfate: 1200 }],
  ['Nitrate', '10 mg/L as N', { nitrate: 44.27 }],
  ['Silicio', '14 mg/L', { silica: 29.95 }],
  ['Bario', '45 µg/L', { barium: 0.045 }],
  ['Bario', '< 0,01 mg/L', { barium: 0 }],
])('%s of %s', (name, cell, expected) => {
  const [{ solutes }] = readSamples(
    [
      ['Ion', 'Valor'],
      [name, cell],
    ],
    {},
  )
  const [[solute, amount]] = Object.entries(expected)
  expect(solutes).toEqual({ [solute]: expect.closeTo(amount, amount > 1 ? 1 : 4) })
})

// The first water of tests/fixtures/brines at 35,930 mg/L.
const SEA = {
  Sodio: 11040,
  Potasio: 408,
  Magnesio: 1314,
  Calcio: 422,
  Estroncio: 8.1,
  Bario: 0.02,
  Cloruros: 19810,
  Sulfatos: 2776,
  Alcalinidad: 118,
  Sílice: 3,
  Boro: 4.6,
  TDS: 35930,
}

function reportOn(ions, extra = '| Conductividad | 53 mS/cm |') {
  const rows = Object.entries(ions).map(
    ([name, value]) => `| ${name} | ${typeof value === 'number' ? `${value} mg/L` : value} |`,
  )
  const operational_data = [
    '| Variable | Valor actual |\n|---|---|\n| Conversión | 50 % |\n| Temperatura | 15 °C |\n',
    'Análisis del agua:\n\n| Parámetro | Alimentación |\n|---|---|\n| pH | 8.1 |',
    ...rows,
    extra,
  ].join('\n')
  return checkNumbers(numbersOf({ operational_data }))
}
const said = (checks) => checks.map(({ kind, outcome }) => `${kind} ${outcome}`)

test('seawater balances, and its concentrate is as saturated as PHREEQC says', () => {
  const { open, agreeing, numbers } = reportOn(SEA)
  expect([open, said(agreeing)]).toEqual([
    [],
    ['ionBalance agrees', 'solids agrees', 'salinity agrees'],
  ])
  const calculator = DOMAINS.ro.calculators.find(({ ofAnalysis }) => ofAnalysis)
  const { results } = calculator.calculate(calculator.typedFrom(numbers, 'en')).calculation
  const { indices } = JSON.parse(readFileSync('tests/fixtures/brines/phreeqc.json', 'utf8')).find(
    ({ recovery, water }) => recovery === 0.5 && water.temperature === 15,
  )
  const shown = results.map(({ remark }) => Number(say(remark, 'en').split(' ').at(-1)))
  expect(shown).toEqual(Object.values(indices).map((index) => expect.closeTo(index, 1.7)))
})

test('an analysis that does not add up is a finding', () => {
  // Cations 620.4 meq/L; anions 328.0 + 57.8 + 2.4.
  const [balance] = reportOn({ ...SEA, Cloruros: 11630 }).open
  expect([balance.outcome, say(balance.message, 'en')]).toEqual([
    'contradiction',
    expect.stringContaining('is 23.0% off'),
  ])
  expect(said(reportOn(SEA, '| Conductividad | 5300 µS/cm |').open)).toEqual(['salinity doubt'])
  expect(said(reportOn({ ...SEA, Sodio: '11040' }).open)).toEqual(['range doubt'])
  const { Sodio, ...partial } = SEA
  expect(said(reportOn(partial).agreeing)).toEqual(['salinity agrees'])
})

test.skipIf(!hasShared)('a report’s analysis is a table of its own', async () => {
  const blocks = await readReport('dos.docx', readFileSync(shared('plant-logs/dos.docx')), 'es')
  const numbers = numbersOf(startFromParts(RO_WHOLE, partsOf(blocks), 'es'))
  expect([numbers.grid[0], numbers.analysis[0]]).toEqual([
    ['Parámetro', 'Referencia', 'Actual'],
    ['Ion', 'Alimentación', 'Rechazo'],
  ])
  expect(numbers.analysis[1]).toEqual(['Calcio', '120 mg/L', '480 mg/L'])
  expect(DOMAINS.ro.calculators[1].typedFrom(numbers, 'es')).toMatchObject({
    calcium: '120',
    recovery: '75',
    tds: '2000',
  })
})

import { describe, expect, test } from 'vitest'
import { DOMAINS } from '#core/domains/domains'
import {
  againstBaseline,
  proposePeriods,
  runningPeriods,
  settlePeriods,
} from '#core/domains/ro/log/baseline'
import { analysisIn, analysisTable } from '#core/domains/ro/log/case-analysis'
import { historyOf } from '#core/domains/ro/log/case-history'
import { withLog } from '#core/domains/ro/log/case-start'
import { operatingTable, periodsNote } from '#core/domains/ro/log/case-table'
import { trendsOf } from '#core/domains/ro/log/trends'
import { scanCase } from '#core/features/anonymize/case'
import { loadScanner } from '#core/features/anonymize/load'
import { completeCase } from '#tests/support/authoring'
import { logAt, logOf, NINETY_DAYS } from '#tests/support/logs'
import { checkNumbers, numbersOf } from '#tests/support/numbers'
import { hasShared, shared } from '#tests/support/shared'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const trendsIn = ({ trains, log }, verdicts?) => trendsOf(trains[0], log.grain, verdicts)
const changesIn = (trends, periods = proposePeriods(trends)) =>
  Object.fromEntries(
    trends.curves.map((curve) => [
      `${curve.kind} ${curve.stage}`,
      againstBaseline(trends, curve, periods).change,
    ]),
  )

function caseFrom(read, trends, periods, options = { language: 'es' }) {
  const found = analysisIn(read.sheets)
  const taken = {
    table: operatingTable(trends, periods, options),
    note: periodsNote(trends, periods, options.language),
    analysis: found ? analysisTable(found, periods, options.language) : [],
    ...historyOf(trends, periods, options.language),
    dayZero: new Date(periods.dayZero).toISOString().slice(0, 10),
    replaces: true,
  }
  return withLog(DEFAULT_PACK, completeCase(), taken, options.language)
}

describe('ninety simulated days', () => {
  test('the curves find what was done to the membranes, through a change of season', async () => {
    const changes = changesIn(trendsIn(await logAt(NINETY_DAYS)))
    const planted = {
      'flow 1': 0,
      'flow 2': -25,
      'passage 1': 0,
      'passage 2': 0,
      'drop 1': 0,
      'drop 2': 45,
    }
    expect(Object.keys(changes)).toEqual(Object.keys(planted))
    for (const [curve, change] of Object.entries(planted))
      expect(Math.abs(changes[curve] - change), curve).toBeLessThan(4)
  })

  test('the case has the log’s figures, its analysis and its remarks, and no date', async () => {
    const read = await logAt(NINETY_DAYS)
    const trends = trendsIn(read)
    const made = caseFrom(read, trends, {
      ...proposePeriods(trends),
      dayZero: Date.UTC(2025, 2, 30),
    })
    const { operational_data: data, recent_history: history } = made.document
    const pressures = read.readings
      .filter(({ variable }) => variable === 'feed_pressure')
      .map(({ value }) => +value)
    const comma = (value) => value.toFixed(1).replace('.', ',')
    const baseline = pressures.slice(0, 14).reduce((sum, value) => sum + value) / 14
    expect(data).toContain(
      `| Presión de alimentación | ${comma(pressures.at(-2))} bar | ${comma(baseline)} bar |`,
    )
    expect(data).toContain('de los días -88 a -75')
    expect(data).toContain('| Estroncio | mg/L | 4,1250 |')
    expect(history).toContain(
      '- Días -55 a -54: Parada por corte eléctrico\n- Día -41: Se agota el antiincrustante',
    )
    expect(history).not.toContain('Salmerón')
    expect(made.gold.proseBefore).toContain('Día +1: Se avisa a Hidrotecnia Salmerón')
    expect(made.details.privacy.day_zero).toBe('2025-03-30')
    expect(scanCase(await loadScanner(), made, []).open).toEqual([])

    const report = checkNumbers(numbersOf(made.document))
    expect([report.open, report.questions]).toEqual([[], []])
    expect(report.agreeing.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining([
        'recovery',
        'flowBalance',
        'trend',
        'ionBalance',
        'solids',
        'salinity',
      ]),
    )
    for (const calculator of DOMAINS.ro.calculators) {
      const { missing, faults, calculation } = calculator.calculate(
        calculator.typedFrom(report.numbers, 'es'),
      )
      expect([missing, faults, calculation.results.length > 1]).toEqual([[], {}, true])
    }
  })

  test('a row that is left out is in no figure', async () => {
    const trends = trendsIn(await logAt(NINETY_DAYS), { 'recovery 0': 'leftOut' })
    expect(runningPeriods(trends)).toHaveLength(87)
    expect(trends.findings).toMatchObject([{ id: 'recovery 0', count: 1 }])
  })
})

test('a curve says what it lacks, and an uncorrected one enters no case', async () => {
  const rows = [13, 14, 15, 16].map((day) => `2025-03-${day},100,75,${day},2000`)
  const trends = trendsIn(
    await logOf(
      [
        'Date,Feed flow (m3/h),Permeate flow (m3/h),Feed pressure (bar),Feed cond (µS/cm)',
        ...rows,
      ].join('\n'),
    ),
  )
  expect(trends.missing).toEqual({ passage: ['permeate_conductivity'], drop: ['pressure_drop'] })
  expect(trends.curves).toMatchObject([{ kind: 'flow', lacks: ['temperature', 'pressure_drop'] }])
  expect(operatingTable(trends, proposePeriods(trends), { language: 'en', scaledBy: 0.5 })).toEqual(
    [
      ['Variable', 'Current value', 'Baseline', 'Trend'],
      ['Feed flow', '50.0 m³/h', '50.0 m³/h', 'Stable'],
      ['Permeate flow', '37.5 m³/h', '37.5 m³/h', 'Stable'],
      ['Recovery', '75.0 %', '75.0 %', 'Stable'],
      ['Feed pressure', '16 bar', '13 bar', 'Up 23 %'],
      ['Feed conductivity', '2000 µS/cm', '2000 µS/cm', 'Stable'],
    ],
  )
})

test('a long log is averaged into points that keep each day’s mean', async () => {
  const rows = Array.from({ length: 6 * 1440 }, (_, minute) => {
    const time = new Date(Date.UTC(2025, 2, 13, 0, minute)).toISOString()
    return `${time},${100 + Math.floor(minute / 1440) * 10 + (minute % 2 ? 1 : -1)},7`
  })
  const trends = trendsIn(await logOf(['Time,Feed flow (m3/h),pH', ...rows].join('\n')))
  expect(trends.times).toHaveLength(6 * 144)
  expect(operatingTable(trends, proposePeriods(trends), { language: 'en' })[1]).toEqual([
    'Feed flow',
    '150 m³/h',
    '105 m³/h',
    'Up 43 %',
  ])
})

test('the baseline stays before day 0, on days that have readings', () => {
  expect(settlePeriods([10, 20, 50, 60], { from: 0, to: 58, dayZero: 44 })).toEqual({
    from: 10,
    to: 20,
    dayZero: 50,
  })
  expect(settlePeriods([10], { from: 0, to: 58, dayZero: 44 })).toEqual({
    from: 10,
    to: 10,
    dayZero: 10,
  })
})

test('an analysis with a row for each date keeps those up to day 0, under relative days', async () => {
  const { sheets } = await logOf(
    'Fecha;Ca (mg/L);Mg (mg/L);Cl (mg/L);pH\n13/03/2025;120;40;300;7,1\n20/03/2025;125;41;310;7,2\n27/03/2025;130;42;320;7,3',
  )
  expect(analysisTable(analysisIn(sheets), { dayZero: Date.UTC(2025, 2, 21) }, 'es')).toEqual([
    ['Parámetro', 'Día -8', 'Día -1'],
    ['Ca (mg/L)', '120', '125'],
    ['Mg (mg/L)', '40', '41'],
    ['Cl (mg/L)', '300', '310'],
    ['pH', '7,1', '7,2'],
  ])
})

test.skipIf(!hasShared)('a real log’s table contradicts itself on no day', async () => {
  const read = await logAt(shared('plant-logs/wrd-train-1.csv'))
  const trends = trendsIn(read)
  const periods = proposePeriods(trends)
  expect(trends.curves.map(({ kind, stage, lacks }) => `${kind} ${stage} ${lacks}`)).toEqual([
    'flow 1 temperature',
    'flow 2 temperature',
    'passage 1 temperature',
    'passage 2 temperature',
    'drop 1 ',
    'drop 2 ',
  ])
  const days = runningPeriods(trends).filter((day, at) => day > periods.to && at % 20 === 0)
  expect(days.length).toBeGreaterThan(40)
  for (const [at, dayZero] of days.entries()) {
    const options = { language: at % 2 ? 'es' : 'en', metric: at % 3 === 0 }
    const { open, questions } = checkNumbers(
      numbersOf(caseFrom(read, trends, { ...periods, dayZero }, options).document),
    )
    expect([open.filter(({ kind }) => kind !== 'saltBalance'), questions]).toEqual([[], []])
  }
})

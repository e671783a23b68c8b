import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { markIntended } from '#core/features/authoring/check-numbers'
import { say } from '#core/lib/text/message'
import { parseCase } from '#core/model/case-file'
import { NO_NUMBER_NOTES } from '#core/model/number-notes.schema'
import { checkNumbers, numbersOf } from '#tests/support/numbers'

function check(
  rows,
  { context = '', header = 'Variable|Actual|Baseline|Tendencia', history = '', notes } = {},
) {
  const grid = [header, ...rows.split(';')].map((row) => row.split('|'))
  return checkNumbers({ context, grid, history }, notes)
}
const raised = (...given) => check(...given).open.map(({ kind, outcome }) => `${kind} ${outcome}`)
const SALINITY = 'Conductividad alimentación|5000 µS/cm;Conductividad permeado|100 µS/cm'
const RACK = 'Bastidor de 10 tubos con 6 elementos de 37 m² por tubo.'

describe('each check raises a wrong number and lets the right one pass', () => {
  test.each([
    ['rejection contradiction', `${SALINITY};Rechazo de sales|# %`, '97,0', '98,0'],
    ['rejection contradiction', `${SALINITY};Paso de sales|# %`, '3,0', '2,0'],
    [
      'rejection contradiction',
      'Feed conductivity|5.0 mS/cm;Permeate conductivity|100 uS/cm;Salt rejection|#%',
      '99.0',
      '98.0',
    ],
    [
      'recovery contradiction',
      'Caudal alimentación|2400 m³/d;Caudal permeado|75 m³/h;Conversión|# %',
      '70',
      '75',
    ],
    ['recovery contradiction', 'Feed flow (gpm)|40;Brine flow (gpm)|10;Recovery (%)|#', '80', '75'],
    [
      'flowBalance contradiction',
      'Caudal aporte|100 m³/h;Caudal producto|75 m³/h;Caudal rechazo|# m³/h',
      '35',
      '26',
    ],
    [
      'saltBalance doubt',
      'Conversión|75 %;Sílice alimentación|30 mg/L;Sílice rechazo|# mg/L',
      '180',
      '118',
    ],
    ['salinity doubt', `${SALINITY};TDS alimentación|# mg/L`, '4900', '3200'],
    [
      'osmotic doubt',
      'Conductividad alimentación|54 mS/cm;Caudal permeado|9 m³/h;Presión alimentación|# bar',
      '6,1',
      '61',
    ],
    ['trend contradiction', 'Presión|18 bar|15 bar|Subida del # %', '30', '20'],
    ['trend contradiction', 'Presión|12 bar|15 bar|#20 %', '+', '-'],
    ['trend contradiction', 'Temperatura|26 °C|22 °C|+# °C', '7', '4'],
    ['trend contradiction', 'Temperature|77 °F|68 °F|+# °F', '14', '9'],
    ['trend contradiction', 'Conversión|80 %|75 %|+# puntos', '8', '5'],
    ['trend doubt', 'Presión|18 bar|15 bar|# lenta', 'Bajada', 'Subida'],
    ['stable doubt', 'ΔP|# bar|0,7 bar|Estable', '0,9', '0,8'],
    ['stable doubt', 'Cloro libre|# mg/L|< 0,02 mg/L|Estable', '0,4', '< 0,02'],
    ['range doubt', 'SDI₁₅|#', '42', '4,2'],
    ['range doubt', 'Caudal de permeado|75 #', '', 'm³/h'],
  ])('%s: %s', (finding, rows, wrong, right) => {
    expect(raised(rows.replace('#', wrong))).toEqual([finding])
    expect(raised(rows.replace('#', right))).toEqual([])
  })

  test.each([
    ['flux contradiction', `${RACK} Flujo de # LMH.`, '30', '20'],
    ['flux doubt', 'A 7:3 array, six elements of 400 ft² per vessel, at # gfd.', '18', '12'],
    ['capacity doubt', 'Planta de # m³/d en dos bastidores.', '4000', '2100'],
    ['vesselLength doubt', 'Tubos de # elementos.', '12', '7'],
    ['array doubt', 'Arreglo #.', '2:4', '4:2'],
    ['stage contradiction', 'Configuración #.', '7:0', '7:3'],
    ['array doubt', 'Arreglo 3:2. Se abrió el tubo # de la primera etapa.', '5', '3'],
  ])('%s: %s', (finding, context, wrong, right) => {
    const rows = 'Caudal de permeado por tren|44 m³/h;ΔP segunda etapa|1 bar'
    expect(raised(rows, { context: context.replace('#', wrong) })).toEqual([finding])
    expect(raised(rows, { context: context.replace('#', right) })).toEqual([])
  })
})

describe('what is right is not raised', () => {
  test.each([
    ['another solute', `${SALINITY};Rechazo de boro|85 %`],
    [
      'a second pass',
      'Conductividad alimentación|5000 µS/cm;Conductividad permeado 2º paso|5 µS/cm;Rechazo 2º paso|95 %',
    ],
    ['rejection on the feed-brine mean', `${SALINITY};Conversión|75 %;Rechazo de sales|98,9 %`],
    [
      'a rounded rejection',
      'Conductividad alimentación|5000 µS/cm;Conductividad permeado|~120 µS/cm;Rechazo|98 %',
    ],
    [
      'plant feed beside train permeate',
      'Caudal alimentación planta|400 m³/h;Caudal permeado tren|75 m³/h;Conversión|75 %',
    ],
    ['a level in the trend', 'Caudal permeado|75 m³/h|100 m³/h|Baja al 75 %'],
    [
      'a stopped train',
      'Caudal alimentación|0 m³/h|0 m³/h|+5 %;Caudal permeado|0 m³/h;Caudal rechazo|0 m³/h;Conversión|75 %',
    ],
  ])('%s', (_, rows) => expect(raised(rows)).toEqual([]))

  test('a time of day is no array', () => {
    expect(raised('ΔP etapa 3|1 bar', { context: 'El bastidor paró a las 10:30.' })).toEqual([])
  })

  test.each(readdirSync('cases/cases/v1.0'))('the example %s', (file) => {
    const report = checkNumbers(
      numbersOf(parseCase(readFileSync(`cases/cases/v1.0/${file}`, 'utf8'))),
    )
    expect([...report.open, ...report.questions]).toEqual([])
    expect(report.agreeing.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['rejection', 'recovery', 'flowBalance', 'trend']),
    )
  })
})

test('an ambiguous number enters no check until it is answered', () => {
  const rows = 'Conductividad alimentación|1.200 µS/cm;Conductividad permeado|60 µS/cm;Rechazo|98 %'
  expect(check(rows)).toMatchObject({ open: [], agreeing: [], questions: [{ numeral: '1.200' }] })
  const [finding] = check(rows, {
    notes: { separators: { '1.200': 'thousands' }, intended: {} },
  }).open
  expect(say(finding.working[0], 'en')).toBe('1 − 60 / 1,200 = 95.0 %')
})

test('a mark outlives rewording, and lapses when a number changes', () => {
  const rows = `${SALINITY};Rechazo de sales|97,0 %`
  const notes = markIntended(NO_NUMBER_NOTES, check(rows).open[0].key, 'Sonda sucia')
  const reworded = check(`pH|7;${rows.replace('de sales', 'salino')}`, { notes })
  expect(reworded).toMatchObject({ open: [], intended: [{ reason: 'Sonda sucia' }] })
  expect(raised(rows.replace('97,0', '96,0'), { notes })).toEqual(['rejection contradiction'])
  expect(markIntended(notes, reworded.intended[0].key, ' ')).toEqual(NO_NUMBER_NOTES)
})

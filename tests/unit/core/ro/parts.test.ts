import { describe, expect, test } from 'vitest'
import { typedFromCase } from '#core/domains/ro/calculators/calculator'
import { normalisedPerformance } from '#core/domains/ro/calculators/normalised'
import { readPlant } from '#core/domains/ro/plant'
import { checkNumbers } from '#tests/support/numbers'

const numbersOf = (rows, context = '', history = '') => {
  const lines = rows[0].startsWith('Variable') ? rows : ['Variable|Actual', ...rows]
  return { context, history, grid: lines.map((line) => line.split('|')) }
}
const typed = (...given) =>
  typedFromCase(normalisedPerformance, readPlant(numbersOf(...given)), 'es')
const raised = (...given) => checkNumbers(numbersOf(...given)).open.map(({ key }) => key)

describe('the train’s pressure drop', () => {
  const [FIRST, SECOND] = ['ΔP 1ª etapa|1,5 bar', 'ΔP 2ª etapa|0,7 bar']

  test.each([
    [[SECOND], '', undefined],
    [[FIRST], '', undefined],
    [[FIRST], 'Bastidor de dos etapas.', undefined],
    [[FIRST], 'Bastidor de una sola etapa.', '1,5'],
    [[FIRST, SECOND], '', '2,2'],
    [[FIRST, 'ΔP etapa II|0,7 bar'], '', '2,2'],
    [[FIRST, SECOND], 'Bastidor de 3 etapas.', undefined],
    [[FIRST, SECOND], 'Arreglo 8:4:2.', undefined],
    [[FIRST, SECOND, 'Caudal permeado etapa 3|9 m³/h'], '', undefined],
    [[FIRST, 'ΔP 3ª etapa|0,7 bar'], '', undefined],
    [[FIRST, FIRST], '', undefined],
    [[SECOND, 'ΔP del bastidor|2,4 bar'], '', '2,4'],
    [['Variable|Etapa|Actual', 'ΔP|1ª|1,5 bar', 'ΔP|2ª|0,7 bar'], '', '2,2'],
    [['Primera etapa|', 'ΔP|1,5 bar', 'Segunda etapa|', 'ΔP|0,7 bar'], '', '2,2'],
  ])('of %j, in “%s”, is %s', (rows, context, expected) => {
    expect(typed(rows, context).pressureDrop).toBe(expected)
  })
})

test.each([
  [['Caudal permeado tren A|50 m³/h', 'Caudal permeado tren B|40 m³/h']],
  [['Presión alimentación 2º paso|12 bar']],
  [['Presión alimentación (bar - etapa 2)|12']],
  [['ΔP por membrana|0,3 bar']],
  [['Variable|Etapa 2', 'Presión alimentación|12 bar']],
  [['Variable|Tren|Actual', 'Caudal permeado|1|50 m³/h', 'Caudal permeado|2|40 m³/h']],
  [['2º paso|', 'Conductividad alimentación|300 µS/cm']],
  [['pH|7'], 'El segundo paso trabaja a una conversión del 90 %.'],
  [['pH|7'], 'Conversión del 50 % en la primera etapa.'],
])('nothing of %j is taken for the whole', (rows, context = '') => {
  expect(typed(rows, context)).toEqual({})
})

test('the whole’s recovery is found beside a stage’s, and in a plant of one stage', () => {
  const recovery = (context) => typed(['pH|7'], context).recovery
  expect(recovery('Conversión del 50 % en la 1ª etapa. Conversión global del 75 %.')).toBe('75')
  expect(recovery('Planta de 1 etapa con conversión del 45 %.')).toBe('45')
})

test('one train’s permeate over the plant’s feed is no recovery', () => {
  const rows = ['Caudal permeado tren|75 m³/h', 'Caudal alimentación planta|400 m³/h']
  expect(typed(rows).recovery).toBeUndefined()
})

test('a stage’s or a pass’s readings are not checked against the whole’s', () => {
  const flows = ['Caudal alimentación|100 m³/h', 'Caudal permeado|50 m³/h']
  expect(raised(flows, 'Conversión del 75 %.')).toHaveLength(1)
  expect(raised(['Variable|Etapa 1', ...flows], 'Conversión del 75 %.')).toEqual([])
  expect(raised(flows, 'El 2º paso tiene una conversión del 90 %.')).toEqual([])

  const feed = ['Conductividad alimentación|50000 µS/cm']
  const note = 'permeado a 15 µS/cm, rechazo del 96,0 %.'
  expect(raised(feed, '', `Día -1: ${note}`)).toHaveLength(1)
  expect(raised(feed, '', `Día -1: 2º paso, ${note}`)).toEqual([])
})

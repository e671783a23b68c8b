import { describe, expect, test } from 'vitest'
import { DOMAINS } from '#core/domains/domains'
import { addStart } from '#core/features/authoring/add-start'
import { disguisesOf } from '#core/features/authoring/disguise'
import { completeCase, withAnswer, withDetails, withText } from '#tests/support/authoring'
import { readFolders } from '#tests/support/benchmarks'
import { checkNumbers, numbersOf } from '#tests/support/numbers'
import { hasShared, PUBLIC } from '#tests/support/shared'
import { RO_WHOLE } from '#tests/support/whole-pack'

const CASE = [
  withText({
    plant_context:
      'Planta con capacidad de 3.600 m³/d en 2 bastidores. Arreglo 12:6, con 6 elementos de 37 m² por tubo: 18 tubos por bastidor, 108 membranas y flujo de 18,8 L/m²·h. Cada tubo da 4,2 m³/h por tubo.',
    operational_data:
      '| Variable | Unidad | Valor actual | Referencia | Tendencia |\n|---|---|---|---|---|\n| Caudal de alimentación | m³/h | 100 | 100 | Estable |\n| Caudal de permeado | m³/h | 66 | 75 | Baja 12 % |\n| Conversión | % | 85 | 75 | |\n| ΔP etapa 2 | bar | 2,9 | 1,8 | |',
    recent_history:
      '- Día -12: el permeado pasa de 75 a 70 m³/h.\n- Día -2: etapa 2 a 20 m³/h; 3 tubos con fuga a las 12:00.',
  }),
  withAnswer({ expected_key_signals: ['El permeado cae a 66 m³/h con 2,9 bar.'] }),
  withDetails({
    numbers: { separators: {}, intended: { 'recovery 85 66 100': 'El caudalímetro miente' } },
  }),
].reduce((content, change) => change(content), completeCase())

test('flows, capacity and vessels are scaled together, and nothing else', () => {
  const disguises = disguisesOf(DOMAINS, RO_WHOLE, CASE, 'es')
  expect(disguises.map(({ factor }) => factor)).toEqual([1 / 2, 2 / 3, 4 / 3, 3 / 2, 2, 3])
  const { document, gold, details } = disguises[3].content
  expect(document.plant_context).toBe(
    'Planta con capacidad de 5.400 m³/d en 2 bastidores. Arreglo 18:9, con 6 elementos de 37 m² por tubo: 27 tubos por bastidor, 162 membranas y flujo de 18,8 L/m²·h. Cada tubo da 4,2 m³/h por tubo.',
  )
  expect(
    numbersOf(document)
      .grid.slice(1)
      .map((cells) => cells.slice(2).join()),
  ).toEqual(['150,150,Estable', '99,113,Baja 12 %', '85,75,', '2,9,1,8,'])
  expect(document.recent_history).toBe(
    '- Día -12: el permeado pasa de 113 a 105 m³/h.\n- Día -2: etapa 2 a 30 m³/h; 3 tubos con fuga a las 12:00.',
  )
  expect(gold.answer.expected_key_signals).toEqual(['El permeado cae a 99 m³/h con 2,9 bar.'])
  const { open, intended, agreeing } = checkNumbers(numbersOf(document), details.numbers)
  expect([open, intended.length, details.numbers.scaledBy]).toEqual([[], 1, 1.5])
  expect(agreeing.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['flux', 'capacity']))
})

test.skipIf(!hasShared)('every published case that gives a capacity can be disguised', async () => {
  const { cases } = (await readFolders(PUBLIC)).benchmark
  const sized = cases.filter(({ document }) => /m³\/d/.test(document.plant_context))
  expect(sized.length).toBeGreaterThan(25)
  for (const entry of sized) {
    const [{ content }] = disguisesOf(DOMAINS, RO_WHOLE, entry, 'es')
    const days = ({ recent_history }) => recent_history.match(/^- [^:]*/gm)
    expect(days(content.document)).toEqual(days(entry.document))
    const [capacity] = /(?<![\d.])[\d.]+ m³\/d/.exec(entry.document.plant_context)
    expect(/(?<![\d.])[\d.]+ m³\/d/.exec(content.document.plant_context)[0]).not.toBe(capacity)
  }
})

describe('what is added to a case', () => {
  const add = (start) =>
    addStart(RO_WHOLE, completeCase(), { privateNotes: '', ...start }, 'es').document

  test('comes after what it has', () => {
    const added = add({ recent_history: '- Día -3: ruido.', plant_context: 'Tiene 3 años.' })
    expect(added.recent_history).toBe(
      '- Día 0: los filtros de cartucho están viscosos.\n- Día -3: ruido.',
    )
    expect(added.plant_context).toMatch(/dos etapas\.\n\nTiene 3 años\.$/)
    expect(added.operational_data).toBe(completeCase().document.operational_data)
  })

  test('joins its table under the columns of the same name', () => {
    const { grid } = numbersOf(
      add({
        operational_data:
          '| Variable | Valor de base | Valor actual |\n|---|---|---|\n| SDI | 2 | 5 |',
      }),
    )
    expect([grid.length, grid.at(-1)]).toEqual([6, ['SDI', '5', '2']])
  })
})

import { expect, test } from 'vitest'
import { DOMAINS } from '#core/domains/domains'
import { missingFrom, suggestionsAt } from '#core/features/authoring/suggestions'
import { splitOperatingData } from '#core/io/intake/operating-table'
import {
  blanksIn,
  startFromTemplate,
  usualVariables,
  variablesFor,
} from '#core/io/intake/templates'
import { SHIPPED } from '#rubrics/shipped'
import { checkNumbers, numbersOf } from '#tests/support/numbers'
import { RO_WHOLE as pack, whole } from '#tests/support/whole-pack'

const { templates } = pack
const HEADER = ['Variable', 'Actual', 'Base']
const suggest = (rows, column) =>
  suggestionsAt(
    DOMAINS.ro,
    [HEADER, ...rows],
    { row: rows.length, column },
    variablesFor(pack, 'SCAL'),
    'es',
  )

test('a name is completed from the starts of its words, unless the table has it', () => {
  expect(suggest([['cond perm']], 0)).toEqual(['Conductividad de permeado'])
  expect(suggest([['Conductividad permeado'], ['cond perm']], 0)).toEqual([])
  expect(suggest([['dp 2']], 0)).toEqual(['ΔP 2ª etapa'])
})

test('a number is offered the unit of its row, then the usual ones', () => {
  expect(suggest([['Presión alimentación tren', '3,2']], 1)).toEqual([
    '3,2 bar',
    '3,2 psi',
    '3,2 kPa',
  ])
  expect(suggest([['Caudal permeado', '~90', '2.000 m³/d']], 1)[0]).toBe('~90 m³/d')
  expect(suggest([['Conductividad permeado', '380 us']], 1)).toEqual(['380 µS/cm'])
  expect(suggest([['Presión (bar)', '3,2']], 1)).toEqual([])
  expect(suggest([['pH', '7,1']], 1)).toEqual([])
})

test.each(
  pack.families.flatMap(({ key }) => [
    [key, 'es'],
    [key, 'en'],
  ]),
)(
  'the template of %s in %s has every usual variable, prompts, and no finding',
  (family, language) => {
    const start = startFromTemplate(pack, family, language)
    const { grid } = splitOperatingData(start.operational_data)
    expect(grid).toHaveLength(
      1 + templates.common.variables.length + templates.families[family].variables.length,
    )
    expect(missingFrom(DOMAINS.ro, grid, usualVariables(pack, family))).toEqual([])
    expect(blanksIn(start.recent_history).length).toBeGreaterThan(2)
    expect(checkNumbers(numbersOf(start)).open).toEqual([])
  },
)

test('a new family gets the common template, and another trade none', () => {
  expect(startFromTemplate(pack, 'NEW', 'en').operational_data).toContain('Permeate flow')
  expect(
    Object.values(
      startFromTemplate(whole({ ...SHIPPED.pack, case_prefix: 'UF' }), 'FOUL', 'en'),
    ).join(''),
  ).toBe('')
})

import { expect, test } from 'vitest'
import { searchOf } from '#app/shell/palette-search'

const search = searchOf([
  { name: 'Exportar el lote', detail: 'Archivos' },
  { name: 'Archivos', detail: '' },
  { name: 'Rúbrica', detail: '' },
  { name: 'RO-SCAL-080', detail: 'Incrustación' },
  { name: 'RO-SCAL-008', detail: 'Incrustación' },
  { name: 'RO-OXID-008', detail: 'Oxidación' },
])

test.each([
  ['RUBRICA', ['Rúbrica']],
  ['rúb', ['Rúbrica']],
  ['archivos', ['Archivos', 'Exportar el lote']],
  ['lote export', ['Exportar el lote']],
  ['8', ['RO-SCAL-008', 'RO-OXID-008', 'RO-SCAL-080']],
  ['scal8', ['RO-SCAL-008', 'RO-SCAL-080']],
  ['ro-oxid-008', ['RO-OXID-008']],
  ['oxidacion 8', ['RO-OXID-008']],
  ['exportan', ['Exportar el lote']],
  ['bomba', []],
])('the palette finds “%s”', (query, names) => {
  expect(search(query).map(({ name }) => name)).toEqual(names)
})

test('with nothing typed, the palette lists everything in its order', () => {
  expect(search(' ').map(({ name }) => name)).toHaveLength(6)
  expect(search('')[0].name).toBe('Exportar el lote')
})

test('a number typed as far as its zeros still finds its case', () => {
  expect(search('RO-OXID-00').map(({ name }) => name)).toEqual(['RO-OXID-008'])
})

import { expect, test } from 'vitest'
import { readReport } from '#core/io/intake/read-report'
import { sheetsIn } from '#core/lib/formats/sheets'
import { formattedWorkbook, zipOf } from '#tests/support/zips'

const cellsOf = async (bytes) => (await sheetsIn(bytes, 'a.xlsx'))[0].cells
const shownIn = async (bytes) => (await readReport('a.xlsx', bytes, 'es'))[1].grid

// Day 45597 is 1 November 2024, and 46155 is 13 May 2026.
test.each([
  [{ value: 52.10416666666666, format: '[h]:mm' }, '1250:30', '1250:30'],
  [{ value: 52.10416666666666, format: 46 }, '1250:30:00', '1250:30:00'],
  [{ value: 0.9791666666666, format: 20 }, '23:30:00', '23:30'],
  [{ value: 90 / 86400, format: 45 }, '01:30', '01:30'],
  [{ value: 46155.97916666666, format: 22 }, '2026-05-13 23:30:00', '2026-05-13 23:30'],
  [{ value: 46155.97916666666, format: 14 }, '2026-05-13 23:30:00', '2026-05-13'],
  [{ value: 46155, format: 'dd/mm/yyyy' }, '2026-05-13', '2026-05-13'],
  [{ value: 45597, format: 17 }, '2024-11', '2024-11'],
  [{ value: 45597, format: 'yyyy' }, '2024', '2024'],
  [{ value: 46155, format: 'dd/mm' }, '2026-05-13', '13/05'],
  [{ value: 0.8, format: 9 }, '80%', '80%'],
  [{ value: 0.57, format: '0.0%' }, '57%', '57,0%'],
  [{ value: 80, format: '0" %"' }, '80', '80 %'],
  [{ value: 2.5, format: 1 }, '2.5', '3'],
  [{ value: -1200, format: 37 }, '-1200', '-1.200'],
  [{ value: 7.5, format: '0 m3/h' }, '7.5', '7,5'],
  [{ xml: ' t="e"><f>A9</f><v>#REF!</v>' }, '#REF!', '#REF!'],
  [{ xml: '><f>D3*0.748</f><v></v>' }, '=D3*0.748', '=D3*0.748'],
  [{ xml: ' t="str"><f>""</f><v></v>' }, '', ''],
  [{ xml: ' t="b"><v>1</v>' }, 'true', 'VERDADERO'],
  [{ xml: ' t="inlineStr"><is><r><t>a_x000D_\n</t></r><r><t>b</t></r></is>' }, 'a\nb', 'a b'],
])('the cell %j is %j as data, and %j in a report', async (cell, data, shown) => {
  const bytes = formattedWorkbook([
    ['Variable', 'Valor', 'Nota'],
    ['x', cell, '1'],
  ])
  expect((await cellsOf(bytes))[1][1]).toBe(data)
  expect((await shownIn(bytes))[1][1]).toBe(shown)
})

test('a workbook that counts from 1904 moves its dates, and not its durations', async () => {
  const row = [
    { value: 0, format: 14 },
    { value: 1.5, format: '[h]:mm' },
  ]
  expect(await cellsOf(formattedWorkbook([row], { from1904: true }))).toEqual([
    ['1904-01-01', '36:00'],
  ])
})

test('a merged cell belongs to each of its rows, and to no other', async () => {
  const rows = [
    ['a', '1'],
    [undefined, '2'],
    [undefined, '3'],
  ]
  const after = '<mergeCells><mergeCell ref="A1:A2"/></mergeCells>'
  expect(await cellsOf(formattedWorkbook(rows, { after }))).toEqual([
    ['a', '1'],
    ['a', '2'],
    ['', '3'],
  ])
})

test('a report keeps its last column, however wide it is', async () => {
  const row = (name) => [name, ...Array(250), '7']
  expect((await shownIn(formattedWorkbook([row('pH'), row('SDI')])))[1]).toEqual(['SDI', '7'])
})

test('a zip that is no workbook is refused by name', async () => {
  await expect(cellsOf(zipOf({ 'a.xml': '<a/>' }))).rejects.toThrow('a.xlsx is not a table')
})

import { describe, expect, test } from 'vitest'
import { readGlossaryFile } from '#core/features/anonymize/glossary-file'
import { cellsOfClipboard } from '#core/io/intake/paste'
import { readReport } from '#core/io/intake/read-report'
import { readCells } from '#core/lib/formats/table'

describe.each([',', ';', '\t'])('between %j', (delimiter) => {
  const read = (...rows) =>
    readCells(['id|nota|texto', ...rows].join('\n').replaceAll('|', delimiter))

  test.each([
    ['closed two rows later', ['a1|1|"falta', 'a2|2|bien', 'a3|3|tubo de 8"']],
    ['closed on the next row', ['a1|1|"falta', 'a2|2|tubo de 8"']],
    ['closed in another column', ['a1|1|"falta', 'a2|2|bien', 'a3"|3|mal']],
    ['never closed', ['a1|1|"falta', 'a2|2|bien']],
    ['closed too soon', ['a1|1|"Bien" dijo', 'a2|2|"otro"']],
  ])('a quote that is %s names its line', (_, rows) => {
    expect(() => read('a0|1|ok', ...rows)).toThrow('quotation mark (") on line 3')
  })

  test('inches, and a text of several lines, are no fault', () => {
    const text = 'Sube la presión, el caudal, y más.\nBaja el pH, el ORP, y más.'
    expect(read('a1|1|tubo de 8"', `a2|2|"${text}"`).slice(1)).toEqual([
      ['a1', '1', 'tubo de 8"'],
      ['a2', '2', text],
    ])
  })
})

test.each([
  'Alias,Tipo,Nombre\n"ECH\nla vieja",planta,Cala Honda',
  'n,texto,nota\n1,"Sube\n3,5 bar",80',
  'n,texto,a,b,c\n1,x,1,2,3\n2,"Uno, dos, tres, cuatro\nCinco, seis",1,2,3',
])('a text of several lines before other cells is no fault: %j', (text) => {
  expect(readCells(text).at(-1).join()).toContain('\n')
})

const READINGS = 'Variable;Actual;Nota\npH;7,1;"dudoso\nSDI;3,2;ok\nORP;90;tubo de 8"'

test('a report and a glossary are refused, and a plain list of names is not', async () => {
  await expect(readReport('r.csv', Buffer.from(READINGS), 'es')).rejects.toThrow(/^r.csv: .*line 2/)
  const names = (text) => readGlossaryFile(Buffer.from(text), 'g.csv')
  await expect(names('Nombre;Tipo\n"Cala Honda;planta\nEl Pozo";planta')).rejects.toThrow('line 2')
  expect(await names('"La Loma\nCala Honda\nEl Pozo')).toHaveLength(3)
})

test('pasted cells keep every row, or are refused', () => {
  expect(cellsOfClipboard({ text: READINGS.replaceAll(';', '\t') })).toHaveLength(4)
  expect(() => cellsOfClipboard({ text: READINGS })).toThrow('line 2')
})

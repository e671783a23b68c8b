import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { joinOperatingData, splitOperatingData } from '#core/io/intake/operating-table'
import { cellsOfClipboard, pasteCells } from '#core/io/intake/paste'
import { seeded } from '#tests/support/property'

const HEADER = ['Variable', 'Actual', 'Base']

describe('the clipboard', () => {
  test('an Excel range keeps its values, gaps and two-line cells', () => {
    const text = '"ΔP\netapa 1"\t3,20 bar\t\r\nTubo de 8"\t< 0,02\t~250\r\n'
    expect(cellsOfClipboard({ text, html: '<meta content=Excel.Sheet><table></table>' })).toEqual([
      ['ΔP etapa 1', '3,20 bar', ''],
      ['Tubo de 8"', '< 0,02', '~250'],
    ])
  })

  test('a cell that opens with a quote swallows nothing', () => {
    expect(cellsOfClipboard({ text: '"Borboteo" leve\t1\nb\t2' })).toEqual([
      ['"Borboteo" leve', '1'],
      ['b', '2'],
    ])
  })

  test('a Word table is read from its HTML, merged cells and all', () => {
    const html = `<html><head><style>p{}</style></head><body><!--StartFragment--><table class=MsoTableGrid>
      <tr><td rowspan=2><p><span style='font-family:Symbol'>D</span>P<o:p></o:p></p><p>total</p></td>
        <td><p>92&nbsp;m<sup>3</sup>/h</p></td><td><p>&lt;
        0,02</p></td></tr><tr><td colspan=2><p>n/a</p></td></tr></table></body></html>`
    expect(cellsOfClipboard({ text: 'DP\ntotal\t92 m3/h', html })).toEqual([
      ['ΔP total', '92 m³/h', '< 0,02'],
      ['ΔP total', 'n/a', ''],
    ])
  })

  test('a Markdown table is a table, and one cell is not', () => {
    expect(cellsOfClipboard({ text: '| a | b |\n|---|---|\n| 1 | 2 |' })).toEqual([
      ['a', 'b'],
      ['1', '2'],
    ])
    expect(cellsOfClipboard({ text: '3,2 bar\r\n' })).toBeUndefined()
  })
})

describe('a range however it was saved', () => {
  const table = [HEADER, ['Presión', '12,6 bar', '12'], ['pH', '7,1', '< 8']]
  const joined = (delimiter) => table.map((row) => row.join(delimiter)).join('\n')
  const pasted = (text) => pasteCells([HEADER], { row: 1, column: 0 }, cellsOfClipboard({ text }))

  test.each([
    ['a BOM and CRLF', `\uFEFF${joined('\t').replaceAll('\n', '\r\n')}\r\n`],
    ['a code fence', `\`\`\`tsv\n${joined('\t')}\n\`\`\`\n`],
    ['semicolons', joined(';')],
    ['a sep= line', `sep=;\n${joined(';')}`],
    ['commas and quotes', table.map((row) => `"${row.join('","')}"`).join('\n')],
    ['a title and empty rows', `Lecturas, mayo\n\n${joined(';').replaceAll('\n', '\n;;\n')}`],
    ['decomposed accents', joined('\t').normalize('NFD')],
  ])('with %s', (_, text) => expect(pasted(text)).toEqual(table))

  test.each(['3,2\n4,1', 'Sube, y luego baja\nBaja, y sube', 'Uno; dos\nTres; cuatro'])(
    'the column %j is not split',
    (text) => expect(cellsOfClipboard({ text })).toEqual(text.split('\n').map((cell) => [cell])),
  )

  test('any range comes back cell for cell from tabs', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'aé1,.;<%/-'), minLength: 1, maxLength: 6 })
    const row = fc.array(cell, { minLength: 3, maxLength: 3 })
    fc.assert(
      fc.property(fc.array(row, { minLength: 1 }), fc.constantFrom('\n', '\r\n'), (cells, end) => {
        const text = cells.map((one) => one.join('\t') + end).join('')
        expect(cellsOfClipboard({ text })).toEqual(cells)
      }),
      seeded(200),
    )
  })

  test('any clipboard gives a rectangle, or nothing', () => {
    const pieces = ['<table>', '<tr>', '<td>', '<td rowspan=2 colspan=3>', '</table>', '<sup>', '1']
    const html = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((all) => all.join(''))
    const text = fc.string({ unit: fc.constantFrom(...'\t\n\r"|;,-a1 '), maxLength: 40 })
    fc.assert(
      fc.property(fc.record({ text, html }), (clipboard) => {
        const cells = cellsOfClipboard(clipboard) ?? [['']]
        const grid = pasteCells([HEADER], { row: 1, column: 0 }, cells)
        expect(new Set(grid.map((one) => one.length)).size).toBe(1)
        expect(grid.flat().every((one) => typeof one === 'string')).toBe(true)
      }),
      seeded(300),
    )
  })
})

describe('pasting', () => {
  const grid = [HEADER, ['pH', '7', '8'], ['SDI', '3', '2']]

  test('lays cells from the caret and grows the grid', () => {
    expect(
      pasteCells(grid, { row: 2, column: 2 }, [
        ['4', 'x'],
        ['5', 'y'],
      ]),
    ).toEqual([
      [...HEADER, ''],
      ['pH', '7', '8', ''],
      ['SDI', '3', '4', 'x'],
      ['', '', '5', 'y'],
    ])
  })

  test('a whole table under a title replaces the grid from its top, and adds its rows further down', () => {
    const table = [
      ['Lecturas', ''],
      ['Parámetro', 'Hoy'],
      ['ORP', '90 mV'],
    ]
    expect(pasteCells(grid, { row: 1, column: 0 }, table)).toEqual(table.slice(1))
    expect(pasteCells(grid, { row: 3, column: 0 }, table.slice(1))).toEqual([
      ...grid,
      ['ORP', '90 mV', ''],
    ])
  })
})

test('the text around the table survives an edit of the table', () => {
  const section = splitOperatingData(
    'Bastidor 2:\n\n| a | b |\n|--|--|\n| x \\| y | 2 |\n\nMedias de 24 h.',
  )
  expect(section).toEqual({
    before: 'Bastidor 2:',
    grid: [
      ['a', 'b'],
      ['x | y', '2'],
    ],
    after: 'Medias de 24 h.',
  })
  expect(splitOperatingData(joinOperatingData(section))).toEqual(section)
})

describe('pasted columns are matched by name', () => {
  const HEAD = ['Variable', 'Valor actual', 'Valor de base']
  const FIRST = ['pH', '7', '8']
  const paste = (text, at = { row: 2, column: 0 }, grid = [HEAD, FIRST, ['', '', '']]) =>
    pasteCells(grid, at, cellsOfClipboard({ text: text.replaceAll('|', '\t') }))

  test.each([
    'Parámetro|Valor de base|Valor actual',
    'Parameter|Baseline|Current value',
    'Equipo|Referencia|Hoy',
  ])('under %s', (titles) => {
    expect(paste(`${titles}\nΔP|2,0|3,1`)).toEqual([HEAD, FIRST, ['ΔP', '3,1', '2,0']])
  })

  test.each([
    ['Ion', 'Alimentación', 'Rechazo'],
    ['Parámetro', '1ª etapa', '2ª etapa'],
    ['Muestra', 'Entrada', 'Salida'],
    ['Variable', 'Diseño', 'Antes del CIP'],
  ])('%s, %s and %s get columns of their own', (name, ...titles) => {
    expect(paste(`${name}|${titles.join('|')}\nCalcio|120|480`)).toEqual([
      [...HEAD, ...titles],
      [...FIRST, '', ''],
      ['Calcio', '', '', '120', '480'],
    ])
  })

  test('with no column of names', () => {
    expect(paste('Base|Actual\n6|9', { row: 1, column: 1 })[1]).toEqual(['pH', '9', '6'])
  })

  test('in the second of two tables copied together', () => {
    const text = `${HEAD.join('|')}\npH|7|8\n\nParámetro|Base|Actual\nΔP|2|3`
    expect(paste(text, { row: 1, column: 0 })).toEqual([HEAD, FIRST, ['ΔP', '3', '2']])
  })

  test('and another variable’s row is neither lost nor lent to the new one', () => {
    const grid = [HEAD, FIRST, ['SDI', '3', '4']]
    expect(paste('Variable|Actual\nORP|90', undefined, grid).slice(2)).toEqual([
      ['ORP', '90', ''],
      ['SDI', '3', '4'],
    ])
  })

  test('but a first row of words is a row', () => {
    expect(paste('Olor|fuerte|normal\nSDI|3|2').slice(2)).toEqual([
      ['Olor', 'fuerte', 'normal'],
      ['SDI', '3', '2'],
    ])
  })
})

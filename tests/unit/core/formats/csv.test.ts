import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { CSV_DIALECTS, writeCsv } from '#core/lib/formats/csv'
import { readCells, rowsUnderHeader } from '#core/lib/formats/table'
import { seeded } from '#tests/support/property'

test('text that looks like a formula stays text, and a negative number stays a number', () => {
  const rows = ['=1+1', '-2+3', '@cmd', '-0.25', -3].map((cell) => ({ cell }))
  expect(writeCsv(['cell'], rows)).toBe(`cell\n"'=1+1"\n"'-2+3"\n"'@cmd"\n-0.25\n-3\n`)
})

test('for Spanish Excel, only numbers take a decimal comma', () => {
  const rows = [
    { version: '4.1', mean: '-0.250', n: 1.5, note: 'a; b, ñ' },
    { version: '2026-03-02', mean: '', n: -3, note: '=1+1' },
  ]
  const options = { dialect: 'excel-es', decimals: ['mean'] } as const
  expect(writeCsv(['version', 'mean', 'n', 'note'], rows, options)).toBe(
    '\uFEFFversion;mean;n;note\r\n"\t4.1";-0,250;1,5;"a; b, ñ"\r\n"\t2026-03-02";;-3;\'=1+1\r\n',
  )
})

test.each(CSV_DIALECTS)('no text starts a formula, or leaves its cell, in %s', (dialect) => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n;,"\' 1.aé') })
  fc.assert(
    fc.property(text, text, (a, b) => {
      const delimiter = dialect === 'standard' ? ',' : ';'
      const csv = writeCsv(['a', 'b'], [{ a, b }], { dialect })
      const newline = dialect === 'standard' ? '\n' : '\r\n'
      const cells = Papa.parse<string[]>(csv, { delimiter, newline }).data[1] ?? []
      expect(cells).toHaveLength(2)
      for (const [at, given] of [a, b].entries()) {
        expect([given, `'${given}`, `\t${given}`]).toContain(cells[at])
        if (Number.isNaN(Number(given))) expect(cells[at]).not.toMatch(/^\t?[=+@-]/)
      }
    }),
    seeded(300),
  )
})

test('cells are quoted as Papa Parse quotes them', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'\r\n\uFEFF;,"\' 1./aé') })
    .filter((cell) => !cell.startsWith('\r'))
  fc.assert(
    fc.property(text, text, (a, b) => {
      const expected = Papa.unparse(
        [
          ['a', 'b'],
          [a, b],
        ],
        { newline: '\n' },
      )
      expect(writeCsv(['a', 'b'], [[a, b]])).toBe(`${expected}\n`)
    }),
    seeded(300),
  )
})

test.each([
  ['commas', 'case id,score\nA,"1,5"\n', 2],
  ['semicolons and a title', 'Notas, mayo\n\nCase ID;Score\nA;1,5\n;\n', 4],
  ['tabs', 'CASE_ID\t score \nA\t1,5\n', 2],
  ['a sep= line', 'sep=|\ncase_id|score\nA|1,5\n', 3],
])('a table with %s reads the same', (_, text, line) => {
  expect(rowsUnderHeader(readCells(text), ['case_id', 'score'])).toEqual([
    { line, cells: { case_id: 'A', score: '1,5' } },
  ])
})

test.each([
  [',', ';'],
  [';', ','],
  ['\t', ';'],
])('a table parted by %j is not misread for the %j in its texts', (delimiter, inText) => {
  const textOf = (at) => Array.from({ length: 9 + (at % 4) }, () => 'sube el ΔP').join(`${inText} `)
  const rows = Array.from({ length: 12 }, (_, at) => [`caso ${at}`, 'modelo', textOf(at)])
  const table = [['Caso', 'Modelo', 'Señales'], ...rows]
  for (const above of [[], [['Respuestas de mayo']]])
    expect(readCells(Papa.unparse([...above, ...table], { delimiter }))).toEqual([
      ...above,
      ...table,
    ])
})

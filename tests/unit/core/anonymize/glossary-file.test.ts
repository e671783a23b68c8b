import fc from 'fast-check'
import { expect, test } from 'vitest'
import { planGlossary, readGlossaryFile } from '#core/features/anonymize/glossary-file'
import { describeProblem } from '#core/lib/text/problem'
import { namesOf } from '#core/model/glossary'
import { seeded } from '#tests/support/property'
import { csvOf } from '#tests/support/response-tables'
import { formattedWorkbook } from '#tests/support/zips'

const planOf = async (content, held = []) =>
  planGlossary(await readGlossaryFile(Buffer.from(content), 'names.csv'), held, 'plant')

const ROWS = [
  { Nombre: 'Peña Ficticia', 'Qué es': 'Planta', 'Otros nombres': 'EPF, la vieja', Categoría: '' },
  { Nombre: 'Aguas de Ejemplo, S.A.', 'Qué es': 'cliente', 'Otros nombres': '', Categoría: '' },
  {
    Nombre: 'Limpiatodo 9',
    'Qué es': 'producto',
    'Otros nombres': '',
    Categoría: 'limpiador ácido',
  },
]
const ENTRIES = [
  { term: 'Peña Ficticia', kind: 'plant', aliases: ['EPF', 'la vieja'] },
  { term: 'Aguas de Ejemplo, S.A.', kind: 'organisation', aliases: [] },
  { term: 'Limpiatodo 9', kind: 'product', aliases: [], category: 'acidCleaner' },
]
const semicolons = csvOf(ROWS, ';')

test.each([
  ['commas', csvOf(ROWS)],
  ['Windows-1252', Buffer.from(semicolons, 'latin1')],
  ['UTF-16 and tabs', Buffer.from(`\uFEFF${csvOf(ROWS, '\t')}`, 'utf16le')],
  ['a BOM, a sep= line, a title and empty rows', `\uFEFFsep=;\nGlosario\n\n${semicolons}\n;;;\n`],
  ['English titles in capitals', semicolons.replace(/.*/, ' TERM ;Kind;Other  Names;category')],
  ['decomposed accents', semicolons.normalize('NFD')],
])('a glossary with %s reads the same', async (_, content) => {
  expect(await planOf(content)).toEqual({ entries: ENTRIES, same: 0, problems: [] })
})

test.each(['', 'Nombre\n'])(
  'a plain list keeps the commas of its names (title: %j)',
  async (title) => {
    const { entries } = await planOf(`${title}Aguas de Ejemplo, S.A.\n\nPeña Ficticia\n`)
    expect(entries.map(namesOf)).toEqual([['Aguas de Ejemplo, S.A.'], ['Peña Ficticia']])
  },
)

test('a held name gains other names, and a doubtful row is named', async () => {
  const held = [{ key: 'k', term: 'PEÑA FICTICIA', kind: 'place', aliases: ['EPF'] }]
  const plan = await planOf(
    'nombre;tipo;alias\nPeña Ficticia;planta;epf|la vieja\nX;;\nOtra;;EPF\nPozo Nueve;pozo;',
    held,
  )
  expect(plan.entries).toEqual([
    { key: 'k', term: 'PEÑA FICTICIA', kind: 'place', aliases: ['EPF', 'la vieja'] },
    { term: 'Pozo Nueve', kind: 'plant', aliases: [] },
  ])
  expect(plan.problems.map((problem) => describeProblem(problem, 'en'))).toEqual([
    expect.stringMatching(/^row 3: “X” is too short/),
    expect.stringMatching(/^row 4: “EPF” is already/),
    expect.stringMatching(/^row 5: “pozo” is not a kind/),
  ])
})

test('every name is taken or reported, and a second import adds nothing', async () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'abÁ -'), minLength: 1, maxLength: 4 })
    .map((text) => `x${text}`.trim())
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ name, alias: name }), { minLength: 1 }), async (rows) => {
      const { entries, problems } = await planOf(csvOf(rows))
      const tight = (text) => text.toLowerCase().replaceAll('á', 'a').replace(/[ -]/g, '')
      const taken = entries.flatMap(namesOf).map(tight)
      const reported = problems.map(({ place }) => place.params.row - 2)
      for (const row of rows.filter((_, at) => !reported.includes(at)))
        expect(taken).toEqual(expect.arrayContaining([tight(row.name), tight(row.alias)]))
      expect((await planOf(csvOf(rows), entries)).entries).toEqual([])
    }),
    seeded(100),
  )
})

test('a cell with an error is named, and the row’s other names are kept', async () => {
  const error = { xml: ' t="e"><v>#REF!</v>' }
  const rows = [
    ['Nombre', 'Alias', 'Alias 2'],
    [error, undefined],
    ['Cala Honda', error, 'ECH'],
  ]
  const { entries, problems } = await planOf(formattedWorkbook(rows))
  expect(entries).toMatchObject([{ term: 'Cala Honda', aliases: ['ECH'] }])
  expect(problems.map((one) => describeProblem(one, 'en'))).toEqual([
    expect.stringContaining('Cell A2 holds “#REF!”'),
    expect.stringContaining('Cell B3 holds “#REF!”'),
  ])
})

import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/universal'
import { destinationIn } from '#core/io/responses/cases'
import { fieldsOf } from '#core/io/responses/fields'
import { guessMapping } from '#core/io/responses/guess'
import { planImport } from '#core/io/responses/plan'
import { readResponseTables } from '#core/io/responses/table'
import { Unreadable } from '#core/lib/formats/structured'
import { describeProblem, Refusal } from '#core/lib/text/problem'
import { opaqueIdOf } from '#core/model/opaque-id'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'
import { seeded } from '#tests/support/property'
import { csvOf, jsonlOf, REPLY_ROWS, RESPONSES, TYPED_ROWS } from '#tests/support/response-tables'
import { hasShared, PUBLIC, shared } from '#tests/support/shared'
import { formattedWorkbook } from '#tests/support/zips'

let benchmark
beforeAll(async () => ({ benchmark } = await readFolders(EXAMPLE)))

const GIVEN = { subject_id: 'nuevo-1', timestamp_utc: '2026-03-25' }
const FLAT = RESPONSES.map(({ answer, ...rest }) => ({ ...GIVEN, ...rest, ...answer }))

async function planOf(content, choices = {}, into = benchmark) {
  const held = destinationIn(into)
  const [table] = await readResponseTables(Buffer.from(content), 'file', fieldsOf(held.pack))
  const plan = await planImport(table, { ...guessMapping(table, held), ...choices }, held)
  const said = (severity) =>
    plan.problems
      .filter((one) => one.severity === severity)
      .map((one) => describeProblem(one, 'en'))
  return { ...plan, errors: said('error'), warnings: said('warning') }
}

function expectBoth({ added, errors }) {
  expect(errors).toEqual([])
  expect(
    added.map(({ entry, content }) => [entry.document.case_id, content.answer, content.provenance]),
  ).toEqual(
    RESPONSES.map(({ case_id, answer, confidence }) => [
      case_id,
      answer,
      {
        subject_id: 'nuevo-1',
        subject_version: 'nuevo-1',
        run_id: 'run-2026-03-25-001',
        timestamp_utc: '2026-03-25T00:00:00Z',
        confidence,
      },
    ]),
  )
}

const withLists = (write) =>
  csvOf(
    FLAT.map((row) => ({
      ...row,
      key_signals: write(row.key_signals),
      alternatives: write(row.alternatives),
    })),
  )
const asLines = (writeGroup) => (list) =>
  list.map((one) => (typeof one === 'string' ? one : writeGroup(one))).join('\n')

describe('the same responses come from', () => {
  const typed = csvOf(TYPED_ROWS, ';')
  test.each([
    ['JSONL', jsonlOf(FLAT)],
    [
      'JSONL with a BOM, CRLF and empty lines',
      `\uFEFF${jsonlOf(FLAT).replaceAll('\n', '\r\n\r\n')}`,
    ],
    ['JSONL under a comment, in a code fence', `# mayo\n\`\`\`jsonl\n${jsonlOf(FLAT)}\`\`\``],
    ['a JSON list', JSON.stringify(FLAT, null, 2)],
    [
      'nested JSONL',
      jsonlOf(
        RESPONSES.map(({ case_id, confidence, answer }) => ({
          meta: { case_id, ...GIVEN },
          response: { confidence, ...answer },
        })),
      ),
    ],
    ['a typed sheet', typed],
    ['UTF-16 with tabs', Buffer.from(`\uFEFF${csvOf(TYPED_ROWS, '\t')}`, 'utf16le')],
    ['a sep= line, a title and empty rows', `sep=;\nModelo;nuevo-1\n\n${typed}\n;;;\n`],
    ['a code fence', `\`\`\`csv\r\n${typed}\r\n\`\`\`\r\n`],
    ['decomposed accents', typed.normalize('NFD')],
    ['lists as JSON', withLists(JSON.stringify)],
    [
      'lists as Python prints them',
      withLists((list) => JSON.stringify(list).replaceAll('"', "'").replaceAll("':", "': ")),
    ],
    ['parts between bars', withLists(asLines((group) => Object.values(group).join(' | ')))],
    [
      'parts after their names',
      withLists(
        asLines(
          (group) =>
            `Hipótesis: ${group.hypothesis}\nA favor: ${group.why_plausible}\nEn contra: ${group.why_discardable}`,
        ),
      ),
    ],
  ])('%s', async (_, content) => expectBoth(await planOf(content)))

  test('a column of whole replies, with the model and date given once', async () => {
    expect((await planOf(csvOf(REPLY_ROWS))).errors).toEqual([
      expect.stringContaining('which model answered'),
      expect.stringContaining('when the model answered'),
    ])
    expectBoth(await planOf(csvOf(REPLY_ROWS), { given: GIVEN }))
  })

  test('a server’s own replies, under opaque ids', async () => {
    const lines = REPLY_ROWS.map(({ id, texto }) => ({
      custom_id: opaqueIdOf(
        benchmark.cases.find(({ document }) => document.case_id === id).document,
      ),
      response: {
        body: { model: 'nuevo:1', created: 1774396800, choices: [{ message: { content: texto } }] },
      },
    }))
    expectBoth(await planOf(jsonlOf(lines)))
  })

  test('the right sheet of a workbook', async () => {
    const data = [
      Object.keys(TYPED_ROWS[0]),
      ...TYPED_ROWS.map((row) => Object.values(row).map((cell) => cell ?? null)),
    ]
    const blob = await writeWorkbook([
      { sheet: 'Notas', data: [['a'], ['b']] },
      { sheet: 'Datos', data },
    ]).toBlob()
    expectBoth(await planOf(await blob.arrayBuffer()))
  })
})

describe('a bad row is named, and stops no other', () => {
  test.each([
    [{ Caso: 'RO-FOUL-099' }, 'row 2, column “Caso”: There is no case RO-FOUL-099.'],
    [{ Confianza: '0,8' }, 'row 2, column “Confianza”: 0,8 could be a share or a percentage.'],
    [{ Confianza: 'alta' }, 'row 2, column “Confianza”: “alta” is not a confidence.'],
    [{ Fecha: 'ayer' }, 'row 2, column “Fecha”: “ayer” is not a date.'],
    [{ Acción: '' }, 'row 2, column “Acción”: '],
    [{ 'A favor 1': '' }, 'row 2, Alternatives: For: In alternatives[1].why_plausible: '],
    [{ Modelo: '../../x' }, 'row 2, column “Modelo”: '],
    [{ Señales: '["a", ' }, 'row 2, column “Señales”: This starts like a list'],
  ])('%j', async (change, reason) => {
    const { added, errors } = await planOf(csvOf([{ ...TYPED_ROWS[0], ...change }, TYPED_ROWS[1]]))
    expect(errors).toEqual([expect.stringContaining(reason)])
    expect(added.map(({ entry }) => entry.document.case_id)).toEqual(['RO-MECH-001'])
  })

  test.each([
    ['Es bioensuciamiento.', 'not in the form'],
    [REPLY_ROWS[0].texto.slice(0, 300), 'cut short'],
    [`${REPLY_ROWS[0].texto}\n${REPLY_ROWS[1].texto}`, 'answers twice'],
    [JSON.stringify(FLAT[1]), 'its reply says RO-MECH-001'],
    [`{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, /not in the form|levels deep/],
  ])('a reply (%#)', async (texto, reason) => {
    const { added, errors } = await planOf(csvOf([{ ...REPLY_ROWS[0], texto }, REPLY_ROWS[1]]), {
      given: GIVEN,
    })
    expect([added.length, errors]).toEqual([1, [expect.stringMatching(reason)]])
  })

  test('a line that is not JSON', async () => {
    const { added, errors } = await planOf(`{"case_id": \n${jsonlOf(FLAT)}`)
    expect([added.length, errors]).toEqual([
      2,
      [expect.stringMatching(/^line 1: This is not valid JSON/)],
    ])
  })
})

describe('nothing is guessed', () => {
  const confidences = ({ added }) => added.map(({ content }) => content.provenance.confidence)

  test('a confidence of 1 beside one of 0.57 needs the scale', async () => {
    const file = jsonlOf([
      { ...FLAT[0], confidence: 1 },
      { ...FLAT[1], confidence: 0.57 },
    ])
    expect((await planOf(file)).errors).toHaveLength(2)
    expect(confidences(await planOf(file, { confidenceAsShare: true }))).toEqual([100, 57])
    expect(confidences(await planOf(jsonlOf([{ ...FLAT[0], confidence: 1 }])))).toEqual([1])
  })

  test('03/04/2026 needs another row to show its order', async () => {
    const first = { ...TYPED_ROWS[0], Fecha: '03/04/2026' }
    expect((await planOf(csvOf([first]))).errors).toEqual([
      expect.stringContaining('could change places'),
    ])
    const { added } = await planOf(csvOf([first, TYPED_ROWS[1]]))
    expect(added[0].content.provenance.run_id).toBe('run-2026-04-03-001')
  })

  test('a case in two editions needs its edition', async () => {
    const held = {
      ...benchmark,
      cases: [
        ...benchmark.cases,
        ...benchmark.cases.map((entry) => ({ ...entry, version: 'v2.0' })),
      ],
    }
    expect((await planOf(jsonlOf(FLAT), {}, held)).errors[0]).toContain(
      'several editions (v1.0, v2.0)',
    )
    const { added } = await planOf(jsonlOf(FLAT), { given: { benchmark_version: '2' } }, held)
    expect(added.map(({ entry }) => entry.version)).toEqual(['v2.0', 'v2.0'])
  })

  test('two answers for one run name each other, and a held response is never replaced', async () => {
    const other = { ...FLAT[0], main_hypothesis: 'Otra.' }
    expect((await planOf(jsonlOf([FLAT[0], other]))).errors).toEqual([
      expect.stringMatching(/^line 2: .* in line 1\./),
    ])
    const given = { subject_id: 'Example Alpha', run_id: 'run-2026-03-02-001' }
    const plan = await planOf(jsonlOf([other, FLAT[1]]), { given })
    expect(plan).toMatchObject({
      added: [],
      same: 1,
      errors: [expect.stringContaining('which is kept')],
    })
  })

  test('the same words under another date are a new run only if one is named', async () => {
    expect(await planOf(jsonlOf(FLAT), { given: { subject_id: 'example-alpha' } })).toMatchObject({
      added: [],
      same: 2,
    })
    const { added } = await planOf(jsonlOf(FLAT), {
      given: { subject_id: 'example-alpha', run_id: '2' },
    })
    expect(added[0].content.provenance).toMatchObject({
      run_id: 'run-2026-03-25-002',
      subject_version: 'example-alpha-1',
    })
  })

  test('what is left out is said', async () => {
    const rows = RESPONSES.map(({ answer, ...rest }) => ({
      ...rest,
      tokens: 9,
      reply: JSON.stringify({ ...answer, summary: 'x' }),
    }))
    const { warnings } = await planOf(csvOf(rows), { given: GIVEN })
    expect(warnings).toEqual(
      ['maker of nuevo-1', 'imported: tokens.', 'imported: summary.'].map((text) =>
        expect.stringContaining(text),
      ),
    )
  })
})

test('any text of an answer arrives as it was', async () => {
  const unit = fc.constantFrom(...'añ"\',;\t\n{}[]`\\|=-<> ')
  const text = fc.string({ unit, maxLength: 12 }).map((inner) => `a${inner}z`)
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.constantFrom(',', ';', '\t', 'lines'),
      fc.boolean(),
      async (typed, format, isReply) => {
        const answer = { ...RESPONSES[0].answer, main_hypothesis: typed }
        const lists = {
          key_signals: JSON.stringify(answer.key_signals),
          alternatives: JSON.stringify(answer.alternatives),
        }
        const fields = isReply ? { reply: JSON.stringify(answer) } : { ...answer, ...lists }
        const rows = [{ ...GIVEN, case_id: 'RO-FOUL-001', confidence: 50, ...fields }]
        const { added } = await planOf(format === 'lines' ? jsonlOf(rows) : csvOf(rows, format))
        expect(added[0].content.answer).toEqual(answer)
      },
    ),
    seeded(60),
  )
})

test('a file damaged anywhere gives problems or a refusal, never a crash', async () => {
  const files = fc.constantFrom(jsonlOf(FLAT), csvOf(TYPED_ROWS), csvOf(REPLY_ROWS))
  const noise = fc.constantFrom('', '"', '\n', '{', ']', ',', '\0', '__proto__', '"constructor":')
  await fc.assert(
    fc.asyncProperty(files, fc.nat(4000), fc.nat(300), noise, async (file, at, length, put) => {
      const plan = await planOf(file.slice(0, at) + put + file.slice(at + length), {
        given: GIVEN,
      }).catch((error) => error)
      if (plan instanceof Error)
        expect(plan instanceof Refusal || plan instanceof Unreadable).toBe(true)
      else expect(plan.added.length + plan.errors.length).toBeGreaterThan(0)
    }),
    seeded(150),
  )
})

test.each(['utf8', 'latin1', 'utf16le'])(
  'a JSONL file of several megabytes in %s keeps every line, and its number',
  async (encoding) => {
    const lines = Array.from({ length: 900 }, (_, at) => `{"n":${at},"t":"${'año '.repeat(700)}"}`)
    const bytes = Buffer.from([...lines, '', '{x}'].join('\r\n'), encoding)
    const [{ rows, problems }] = await readResponseTables(bytes, 'file', [])
    const misread = rows.filter(
      ({ place, cells }, at) =>
        place.params.line !== at + 1 || cells.join() !== `${at},${'año '.repeat(700)}`,
    )
    expect([rows.length, misread.length]).toEqual([900, 0])
    expect(problems).toMatchObject([{ place: { params: { line: 902 } } }])
  },
)

describe('what a spreadsheet or Python leaves in a cell', () => {
  const [{ id, texto }] = REPLY_ROWS
  const given = { given: GIVEN }

  test('a percentage and a time are what the cell shows', async () => {
    const row = [id, texto, { value: 0.57, format: 9 }, { value: 46155.97916666666, format: 22 }]
    const bytes = formattedWorkbook([['case_id', 'reply', 'Confianza', 'Fecha'], row])
    const [{ content }] = (await planOf(bytes, { given: { subject_id: 'm' } })).added
    expect(content.provenance.confidence).toBe(57)
    expect(new Date(content.provenance.timestamp_utc)).toEqual(new Date('2026-05-13T23:30:00Z'))
  })

  test('an error is neither a blank nor an answer, and matters only in a column in use', async () => {
    const error = { xml: ' t="e"><v>#REF!</v>' }
    const planWith = (title) =>
      planOf(
        formattedWorkbook([
          ['case_id', 'reply', title],
          [id, texto, error],
        ]),
        given,
      )
    for (const title of ['main_hypothesis', 'confidence'])
      expect((await planWith(title)).errors).toEqual([expect.stringContaining('C2 holds “#REF!”')])
    expect((await planWith('coste')).added).toHaveLength(1)
  })

  test('an unquoted comma does not cut an answer short', async () => {
    const csv = csvOf([{ case_id: id, reply: texto, main_hypothesis: 'COMMA' }])
    const { errors } = await planOf(csv.replace(/"?COMMA"?/, 'Sílice, no carbonato'), given)
    expect(errors).toEqual([expect.stringContaining('row 2: The row has more cells')])
  })

  test('NaN is a blank outside a string, and a word inside one', async () => {
    const line = JSON.stringify({
      case_id: id,
      reply: texto,
      main_hypothesis: 'Lee: NaN, o Infinity',
    })
    const { added } = await planOf(line.replace(/}$/, ', "a": NaN, "b": [-Infinity]}'), given)
    expect(added[0].content.answer.main_hypothesis).toBe('Lee: NaN, o Infinity')
  })

  test.skipIf(!hasShared)('in files that other programs wrote', async () => {
    const held = (await readFolders(PUBLIC)).benchmark
    async function read(name, choices = given) {
      const { added } = await planOf(readFileSync(shared('failing/responses', name)), choices, held)
      return added.map(({ content }) => content.provenance)
    }
    expect(await read('nan.jsonl')).toHaveLength(3)
    expect((await read('pct.xlsx')).map(({ confidence }) => confidence)).toEqual([80, 80, 80])
    const dated = await read('d1900.xlsx', { given: { subject_id: 'm' } })
    const times = dated.map(({ timestamp_utc }) => timestamp_utc.slice(11, 19))
    expect(times).toEqual(['23:30:00', '10:10:00', '08:20:00'])
  })
})

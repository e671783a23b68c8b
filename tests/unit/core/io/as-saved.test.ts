import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/universal'
import { readSheets } from '#core/features/agreement/table/cells'
import { guessMapping } from '#core/features/agreement/table/mapping'
import { readRatingTable } from '#core/features/agreement/table/read'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { writeJson, writeYaml } from '#core/lib/formats/structured'
import { describeProblem } from '#core/lib/text/problem'
import { SHIPPED } from '#rubrics/shipped'
import { exportOf, sourceOf } from '#tests/support/benchmarks'
import { SMALL_FILES, SMALL_PATHS, SMALL_SCORING } from '#tests/support/small-benchmark'

const RATINGS = `item,rater,rater_kind,criterion,score
caso-a,Íñigo,human,acción,4
caso-a,J 1,judge,acción,5
caso-b,Íñigo,human,acción,1
caso-b,J 1,judge,acción,2
caso-c,Íñigo,human,acción,3
caso-c,J 1,judge,acción,3
caso-a,Eva,human,acción,3
`

type Reader = keyof typeof SMALL_PATHS | 'csv' | 'xlsx'
type Save = (text: string) => string | Uint8Array

const isRatings = (reader: Reader) => reader === 'csv' || reader === 'xlsx'
const cleanOf = (reader: Reader) => (isRatings(reader) ? RATINGS : SMALL_FILES[SMALL_PATHS[reader]])

async function workbookOf(csv: string) {
  const rows = csv.split('\n').map((line) => line.split(',').map((cell) => Number(cell) || cell))
  return new Uint8Array(await (await writeWorkbook(rows).toBlob()).arrayBuffer())
}

async function readFiles(files: Record<string, string | Uint8Array>, options = {}) {
  const { benchmark, problems } = await readBenchmark(SHIPPED, [sourceOf(files)], options)
  return { benchmark, said: problems.map((one) => `${one.severity} ${describeProblem(one, 'en')}`) }
}

async function read(reader: Reader, saved: string | Uint8Array) {
  if (!isRatings(reader)) {
    const { benchmark, said } = await readFiles({ ...SMALL_FILES, [SMALL_PATHS[reader]]: saved })
    // A gold's prose and front matter are kept as typed.
    const cases = benchmark.cases.map((entry) => ({ ...entry, gold: entry.gold?.answer }))
    return { result: { ...benchmark, cases }, said }
  }
  const bytes = reader === 'xlsx' ? await workbookOf(String(saved)) : Buffer.from(saved)
  const [{ cells }] = await readSheets(bytes, 'ratings')
  const scales = { all: [1, 5] as const, own: new Map() }
  const { table, problems } = readRatingTable(cells, guessMapping(cells), scales, 'file')
  return { result: table, said: problems.map((one) => describeProblem(one, 'en')) }
}

const swap =
  (from: string | RegExp, to: string): Save =>
  (text) =>
    text.replace(from, to)
const words =
  (changes: Record<string, string>): Save =>
  (text) =>
    text.replace(/[\p{L}_-]+/gu, (word) => (Object.hasOwn(changes, word) ? changes[word] : word))
/** Changes the name of every field, section or column. */
const names =
  (change: (name: string) => string): Save =>
  (text) =>
    /^(item|case_id),/.test(text)
      ? text.replace(/.*/, (header) => header.split(',').map(change).join())
      : text.replace(/(?<=")\w+(?=":)|(?<=^## )\w+|(?<=^[ -]*)\w+(?=:)/gm, change)
const titled = (name: string) => name.replaceAll('_', ' ').replace(/\b\w/g, (c) => c.toUpperCase())
const utf16 = (text: string) => Buffer.from(text, 'utf16le')
const escaped = (sign: string) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`

const JSONS: Reader[] = ['response', 'scoring']
const FORMS: Reader[] = ['gold', ...JSONS]
const REGISTRIES: Reader[] = ['subjects', 'judges']
const DELIMITED: Reader[] = ['bounds', 'csv']
const TABLES: Reader[] = [...DELIMITED, 'xlsx']
const TEXTS: Reader[] = ['case', ...FORMS, ...REGISTRIES, ...DELIMITED]
const ALL: Reader[] = [...TEXTS, 'xlsx']
const WITH_CASE_ID: Reader[] = ['case', ...FORMS, 'bounds']

const SPANISH = words({
  case_id: 'ID del caso',
  plant_context: 'Contexto de la planta',
  operational_data: 'Datos de operación',
  recent_history: 'Antecedentes',
  reporting_party: 'Informante',
  reporting_date: 'Fecha',
  rubric_floor: 'Suelo',
  rubric_ceiling: 'Techo',
  case_type: 'Tipo de caso',
  'Semi-closed': 'Semicerrado',
  severity: 'Gravedad',
  critical: 'Crítico',
  generic: 'genérica',
  main_hypothesis: 'Hipótesis principal',
  alternatives: 'Alternativas',
  why_plausible: 'A favor',
  confidence: 'Confianza',
  timestamp_utc: 'Fecha',
  reviewer_id: 'Revisor',
  justification: 'Justificación',
  score: 'Puntuación',
  subjects: 'Modelos',
  judges: 'Jueces',
  subject_id: 'Modelo',
  provider: 'Proveedor',
  item: 'Ítem',
  rater: 'Evaluador',
  rater_kind: 'Tipo de evaluador',
  criterion: 'Criterio',
  human: 'Humana',
  judge: 'Juez',
})

const VARIATIONS: [string, Reader[], Save][] = [
  ['a BOM', TEXTS, (text) => `\ufeff${text}`],
  ['CRLF', TEXTS, swap(/\n/g, '\r\n')],
  ['CR', TEXTS, swap(/\n/g, '\r')],
  ['UTF-16', TEXTS, (text) => utf16(`\ufeff${text}`)],
  ['UTF-16, big-endian', TEXTS, (text) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 with no BOM', TEXTS, utf16],
  ['Windows-1252', TEXTS, (text) => Buffer.from(text.replaceAll('–', '\x96'), 'latin1')],
  ['decomposed accents', ALL, (text) => text.normalize('NFD')],
  [
    'decomposed accents, escaped',
    FORMS,
    (text) => text.normalize('NFD').replace(/\p{M}/gu, escaped),
  ],

  ['semicolons', DELIMITED, swap(/,/g, ';')],
  ['tabs', DELIMITED, swap(/,/g, '\t')],
  ['a sep= line', DELIMITED, (text) => `sep=|\n${text.replaceAll(',', '|')}`],
  [
    'decimal commas',
    DELIMITED,
    (text) =>
      text
        .replace(/,(\d+)/g, ',$1·0')
        .replaceAll(',', ';')
        .replaceAll('·', ','),
  ],
  ['a decimal comma between commas', ['csv'], swap(/,4$/m, ',4,0')],
  ['a decimal comma', ['scoring'], swap('0.5', '0,5')],
  ['a decimal comma, in quotes', ['scoring'], swap('0.5', '"0,5"')],
  [
    'readings with tabs',
    ['case'],
    swap(/\| Variable[^]*bar \|/, 'Variable\tValor\nPresión\t3,2 bar'),
  ],
  [
    'readings with semicolons',
    ['case'],
    swap(/\| Variable[^]*bar \|/, 'sep=;\nVariable;Valor\n\nPresión;3,2 bar'),
  ],
  ['indented with tabs', [...FORMS, ...REGISTRIES], swap(/(?<=^ *) {2}/gm, '\t')],
  ['indented with no-break spaces', [...FORMS, ...REGISTRIES], swap(/(?<=^ *) /gm, '\u00a0')],
  ['a no-break space after each name', [...FORMS, ...REGISTRIES], swap(/: /g, ':\u00a0')],
  ['curly quotes', FORMS, swap(/"([^"]*)"/g, '“$1”')],
  ['comments and trailing commas', FORMS, swap(/\n}/, ', // revisado\n}')],
  ['numbers in quotes', FORMS, swap(/": ([\d.]+)/g, '": "$1"')],
  ['a percent sign', ['response'], swap('80', '"80 %"')],
  ['a rule’s number without quotes', ['scoring'], swap('"3"', '3')],
  [
    'a field twice, with one value',
    FORMS,
    swap('"case_id"', '"case_id": "RO-FOUL-001", "case_id"'),
  ],

  ['a title', [...JSONS, ...REGISTRIES, ...TABLES], (text) => `Datos de junio\n\n${text}`],
  [
    'a title with commas',
    DELIMITED,
    (text) => `Uno, dos, tres, cuatro, cinco, seis\n${text.replaceAll(',', ';')}`,
  ],
  ['empty rows above', ALL, (text) => '\n'.repeat(40) + text],
  ['empty rows between', [...FORMS, ...REGISTRIES, ...TABLES], swap(/\n/g, '\n\n')],
  ['rows of empty cells', TABLES, swap(/\n/g, '\n,,,\n')],
  ['a repeated header', TABLES, (text) => text + text.split('\n')[0]],

  ['names in capitals', ALL, names((name) => name.toUpperCase())],
  ['names with spaces', ALL, names(titled)],
  ['names run together', ALL, names((name) => titled(name).replaceAll(' ', ''))],
  ['names with accents', ALL, names((name) => name.replace('o', 'ó'))],
  ['names in Spanish', ALL, SPANISH],
  ['the scale in a header', ['csv', 'xlsx'], swap('score', 'Puntuación (1-5)')],
  ['numbered headings of another level', ['case'], swap(/^## /gm, '### 1. ')],
  ['headings in bold', ['case'], swap(/^## (.*)/gm, '**$1:**')],
  ['underlined headings', ['case'], swap(/^## (.*)/gm, '$1\n-----')],
  [
    'choices in other case',
    FORMS,
    words({
      critical: 'CRITICAL',
      classic: ' Classic',
      'Semi-closed': 'semi closed',
      FOUL: 'Foul',
    }),
  ],

  ['a case id in other case and spacing', WITH_CASE_ID, swap(/RO-FOUL-/g, 'ro foul – ')],
  ['a case id with accents, in bold', WITH_CASE_ID, swap(/RO-FOUL-(\d+)/g, '**RÓ-FOUL-$1**')],
  ['a version in other case and spacing', FORMS, swap('v1.0', 'V 1,0')],
  ['a run in other case and spacing', JSONS, swap('run-2026-05-13-001', 'RUN 2026 05 13 001')],
  [
    'a model in other case, spacing and accents',
    [...JSONS, 'subjects'],
    swap(/león-5/g, ' LEON 5'),
  ],
  ['a judge in other case and spacing', ['judges'], swap('J01', 'j 01')],
  ['a rater in other case, spacing and accents', ['scoring'], swap('Íñigo-2', 'inigo 2 ')],
  ['a gold’s rule typed again', ['scoring'], swap('cloro en línea', 'Cloro\u00a0en  linea')],
  [
    'one rater, criterion and item spelled otherwise',
    ['csv', 'xlsx'],
    swap('caso-a,Íñigo,human,acción', 'Caso A,INIGO,Human.,Accion'),
  ],

  ...[
    '2026-05-13 15:52',
    '13/05/2026 15:52:00',
    '5/13/2026 3:52 PM',
    '13.05.2026, 17:52 +02:00',
    '13 de mayo de 2026 a las 15:52',
    'May 13, 2026 15:52',
    '2026-05-13T17:52:00+02',
  ].map((date): [string, Reader[], Save] => [date, JSONS, swap('2026-05-13T15:52:00Z', date)]),
  ['seconds since 1970', JSONS, swap('"2026-05-13T15:52:00Z"', '1778687520')],
  ...['28/04/2026', '4/28/26', '2026/04/28', '28-abr-2026', '28 de abril de 2026'].map(
    (date): [string, Reader[], Save] => [date, ['case', 'subjects'], swap('2026-04-28', date)],
  ),

  ['a code fence', [...JSONS, ...REGISTRIES], (text) => `\`\`\`\n${text}\`\`\`\n`],
  [
    'a code fence amid prose',
    JSONS,
    (text) => `Aquí va {todo}:\n\n\`\`\`JSON\n${text}\`\`\`\n¡Suerte!`,
  ],
  [
    'a code fence on one line',
    JSONS,
    (text) => `\`\`\`json${JSON.stringify(JSON.parse(text))}\`\`\``,
  ],
  ['a fence of tildes', ['gold'], swap(/```/g, '~~~')],
  ['a fence with no language', ['gold'], swap('```json', '```')],
]

describe.each(ALL)('the %s reader gives the clean result for', (reader) => {
  const clean = read(reader, cleanOf(reader))
  const own = VARIATIONS.filter(([, readers]) => readers.includes(reader))

  test('the clean file', async () => {
    const { result, said } = await clean
    expect(said.filter((line) => /^(error|file)/.test(line))).toEqual([])
    expect(JSON.stringify(result)).toContain(isRatings(reader) ? '"score":5' : '"ceiling":10')
  })

  test.each(own)('%s', async (_, __, save) => {
    const saved = save(cleanOf(reader))
    expect(saved).not.toBe(cleanOf(reader))
    const { result, said } = await read(reader, saved)
    expect({ result, said: said.filter((line) => !line.includes('was read as')) }).toEqual(
      await clean,
    )
  })
})

test.each<[string, (path: string) => string]>([
  ['in capitals', (path) => path.replace(/^[^/]+\/(v1)?|_errors/g, (part) => part.toUpperCase())],
  ['with spaces', (path) => path.replace('held_out', 'Held out').replace('/v1.0', ' /v 1,0')],
  ['with decomposed accents', (path) => path.normalize('NFD')],
  ['in a wrapping folder', (path) => `Copia de año/${path}`],
])('folder names %s give the clean result', async (_, rename) => {
  const renamed = Object.entries(SMALL_FILES).map(([path, text]) => [rename(path), text])
  expect((await readFiles(Object.fromEntries(renamed))).benchmark).toEqual(
    (await readFiles(SMALL_FILES)).benchmark,
  )
})

test.each<[Reader, Save, string]>([
  ['response', swap('80', '0.8'), 'confidence: 0.8 could be a share or a percentage'],
  ['response', swap('80', '"0,8"'), 'confidence: 0.8 could be a share or a percentage'],
  ['response', swap('80', '"1.234"'), 'confidence: In "1.234", the mark could be for thousands'],
  [
    'response',
    swap('80', '80, "Confidence": 60'),
    'confidence: The field “confidence” is given twice',
  ],
  [
    'response',
    swap('2026-05-13T15:52:00Z', '01/02/2024'),
    'timestamp_utc: In "01/02/2024", the day and the month',
  ],
  ['response', (text) => `\`\`\`\n${text}\`\`\`\n`.repeat(2), 'The file holds 2 blocks of code'],
  [
    'scoring',
    swap('"score": 2', '"score": 2, "score" : 0'),
    'line 14: The field “score” is given twice',
  ],
  [
    'scoring',
    swap('"score": 2', '"puntuación": 2, "nota": 0'),
    'criterion_scores.main_hypothesis.score: The field “score” is given twice',
  ],
  [
    'scoring',
    swap('"alternatives"', '"Key signals": { "score": 0, "justification": "No" }, $&'),
    'criterion_scores.key_signals: The field “key_signals” is given twice',
  ],
  ['scoring', swap('0.5', '1,234'), 'line 38: This is not valid JSON'],
  [
    'gold',
    swap('"rubric_floor": 2', '$&, "rubric_floor": 3'),
    'line 15: The field “rubric_floor” is given twice',
  ],
  [
    'case',
    swap('2026-04-28', '01/02/2024'),
    'reporting_date: In "01/02/2024", the day and the month',
  ],
  [
    'subjects',
    swap('2026-04-28', '01/02/2024'),
    'subjects[1].versions[1].registered_at: In "01/02/2024"',
  ],
  ['judges', (text) => `${text}    model: otro\n`, 'line 6: This field is given twice'],
  [
    'judges',
    (text) => `${text}  - { judge_id: J01, provider: Otra }\n`,
    'provider: It lists judge_id J01 twice',
  ],
  [
    'bounds',
    (text) => text.replace('note', 'Rubric floor'),
    'line 2: Two columns are named “rubric_floor”',
  ],
])('an ambiguous %s names its place: %#', async (reader, save, expected) => {
  const { said } = await read(reader, save(cleanOf(reader)))
  expect(said).toContainEqual(expect.stringContaining(`files/${SMALL_PATHS[reader]}: ${expected}`))
})

test('two scores by one rater, however spelled, name both files and the criterion', async () => {
  const other = structuredClone({ ...SMALL_SCORING, reviewer_id: 'ÍÑIGO 2' })
  other.criterion_scores.alternatives.score = 0
  const { said } = await readFiles({ ...SMALL_FILES, 'reviews/v1.0/x/y.json': writeJson(other) })
  expect(said[0]).toContain(
    `${SMALL_PATHS.scoring}: criterion_scores.alternatives.score: It holds the same item as files/reviews/v1.0/x/y.json`,
  )
})

describe('ids', () => {
  const scoringBy = (reviewer_id: string) => ({
    [`reviews/v1.0/x/${reviewer_id}.json`]: writeJson({ ...SMALL_SCORING, reviewer_id }),
  })
  const ratersIn = ({ benchmark }) =>
    benchmark.cases[0].responses[0].scorings.map(({ form }) => form.reviewer_id).sort()

  test('that are read as another are said to be', async () => {
    const { said } = await read('scoring', cleanOf('scoring').replace('Íñigo-2', 'inigo 2'))
    expect(said).toContainEqual(
      expect.stringContaining(`${SMALL_PATHS.scoring}: “inigo 2” was read as “Íñigo-2”`),
    )
  })

  test('that differ in more than spelling stay apart, and an arbiter is known in any case', async () => {
    const others = ['R-4-1', 'R-41', 'R-4.1', 'R-41+', 'R9 Arbiter'].map(scoringBy)
    expect(ratersIn(await readFiles(Object.assign({}, SMALL_FILES, ...others)))).toEqual([
      'J01',
      'R-4-1',
      'R-4.1',
      'R-41',
      'R-41+',
      'R9-arbiter',
      'Íñigo-2',
    ])
  })

  test('that a registry lists apart stay apart, as do two models’ versions', async () => {
    const subjects = ['v1', 'V1'].map((subject_version, at) => ({
      subject_id: ['mini', 'Mini'][at],
      provider: 'X',
      versions: [{ subject_version }],
    }))
    for (const subject_id of ['Mini', 'otro']) {
      subjects[1].subject_id = subject_id
      const { benchmark } = await readFiles({ [SMALL_PATHS.subjects]: writeYaml({ subjects }) })
      expect(benchmark.subjects).toEqual(subjects)
    }
  })

  test('take the workspace’s spelling, and an export keeps two that it tells apart', async () => {
    const { benchmark } = await readFiles(SMALL_FILES)
    const [response] = benchmark.cases[0].responses
    const [scoring] = response.scorings
    for (const reviewer_id of ['Ana', 'ana'])
      response.scorings.push({ ...scoring, byJudge: false, form: { ...scoring.form, reviewer_id } })
    benchmark.cases[0].document.reporting_date = '28/04/2026'
    const all = ['Ana', 'J01', 'ana', 'Íñigo-2']

    const exported = await readFiles(Object.fromEntries(exportOf(benchmark)))
    expect(ratersIn(exported)).toEqual(all)
    expect(exported.benchmark.cases[0].document.reporting_date).toBe('28/04/2026')
    const before = structuredClone(benchmark)
    const more = { ...scoringBy('ÍÑIGO 2'), ...scoringBy('Eva') }
    expect(ratersIn(await readFiles(more, { base: benchmark }))).toEqual([...all, 'Eva'].sort())
    expect(benchmark).toEqual(before)
  })
})

import { describe, expect, test } from 'vitest'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { describeProblem } from '#core/lib/text/problem'
import { scoreSheet } from '#core/scoring/score-sheet'
import { SHIPPED } from '#rubrics/shipped'
import { EXAMPLE, exportOf, filesOf, sourceOf } from '#tests/support/benchmarks'

const files = filesOf(EXAMPLE)
const first = (folder) =>
  Object.keys(files)
    .sort()
    .find((path) => path.startsWith(`${folder}/`) && path.includes('RO-'))
const [CASE, GOLD, RESPONSE, SCORING] = ['cases', 'golds', 'responses', 'scoring'].map(first)

const read = (changed = {}) => readBenchmark(SHIPPED, [sourceOf({ ...files, ...changed })])
const errorsOf = ({ problems }) =>
  problems
    .filter(({ severity }) => severity === 'error')
    .map((problem) => describeProblem(problem, 'en'))

function edited(path, edit) {
  const value = JSON.parse(files[path])
  edit(value)
  return { [path]: JSON.stringify(value) }
}

test('the example is valid, with a case and a gold in every family', async () => {
  const reading = await read()
  expect(errorsOf(reading)).toEqual([])
  expect(reading.benchmark.cases.map(({ gold }) => gold.answer.family).sort()).toEqual([
    'FOUL',
    'MECH',
    'NOWE',
    'OXID',
    'SCAL',
  ])
})

describe('files as people save them', () => {
  test.each(['', 'Copia/'])(
    'work that has no place under “%s” is named, and litter is not',
    async (top) => {
      const strays = ['Cases/RO-FOUL-009.md', `${GOLD}.txt`, 'scoring/v1.0/a.json']
      const litter = ['notes.txt', 'golds/README.md', 'golds/v1.0/Thumbs.db', 'cases/_old/a.md']
      const all = [...Object.entries(files), ...[...strays, ...litter].map((path) => [path, ''])]
      const { problems } = await readBenchmark(SHIPPED, [
        sourceOf(Object.fromEntries(all.map(([path, text]) => [top + path, text]))),
      ])
      const unread = problems.filter(({ message }) => message.code.endsWith('strayFiles'))
      expect(unread.map(({ severity, message }) => [severity, message.params.names])).toEqual(
        strays.map((path) => ['warning', top + path]),
      )
    },
  )

  test('a wrapping folder, macOS litter, an old copy nested inside, and a fenced response', async () => {
    const wrapped = Object.entries(files).flatMap(([path, text]) => [
      [`benchmark-main/${path}`, path === RESPONSE ? `\`\`\`json\n${text}\n\`\`\`\n` : text],
      [`__MACOSX/benchmark-main/${path}`, 'litter'],
      [`benchmark-main/${path.replace(/[^/]+$/, '._$&')}`, 'litter'],
      [`benchmark-main/old/${path}`, 'older'],
    ])
    expect(await readBenchmark(SHIPPED, [sourceOf(new Map(wrapped))])).toEqual(await read())
  })
})

describe('a bad file is named with its place and cause, and stops no other', () => {
  test.each([
    [
      edited(SCORING, (s) => (s.criterion_scores.alternatives.score = 3)),
      'criterion_scores.alternatives.score: Found 3; use one of: 0, 1, 2.',
    ],
    [
      edited(SCORING, (s) => delete s.criterion_scores.key_signals),
      'criterion_scores.key_signals: This field is missing.',
    ],
    [edited(SCORING, (s) => (s.reviewer_id = '../R01')), 'reviewer_id: Found "../R01"'],
    [edited(SCORING, (s) => (s.benchmark_version = 'v2.0')), 'benchmark_version: It says v2.0'],
    [
      edited(SCORING, (s) => (s.response_ref.run_id = 'run-2020-01-01-001')),
      'response_ref: There is no valid response',
    ],
    [
      edited(
        SCORING,
        (s) =>
          (s.automatic_fails_triggered = [
            { type: 'generic', reference: '1', severity: 'recoverable', justification: 'x' },
          ]),
      ),
      'automatic_fails_triggered[1].severity: Generic rule 1 is critical',
    ],
    [{ [SCORING]: '{\n"a": 1,\n"b" 2\n}' }, 'line 3: This is not valid JSON.'],
    [{ [SCORING]: '' }, 'line 1: This is not valid JSON.'],
    [{ [SCORING]: 'null' }, 'Found null'],
  ])('scoring %#', async (changed, expected) => {
    const reading = await read(changed)
    expect(errorsOf(reading)).toEqual([expect.stringContaining(`files/${SCORING}: ${expected}`)])
    expect(reading.tally.scorings.added).toBe((await read()).tally.scorings.added - 1)
  })

  test.each([
    [
      RESPONSE,
      edited(RESPONSE, (r) => (r.confidence = 0.8)),
      'confidence: 0.8 could be a share or a percentage.',
    ],
    [
      RESPONSE,
      edited(RESPONSE, (r) => delete r.alternatives[0].why_plausible),
      'alternatives[1].why_plausible: This field is missing.',
    ],
    [
      GOLD,
      { [GOLD]: `${files[GOLD]}\n\`\`\`json\n{}\n\`\`\`\n` },
      'A gold needs exactly one fenced json block, and this has 2.',
    ],
    [
      GOLD,
      { [GOLD]: files[GOLD].replace(/"rubric_ceiling": \d+/, '"rubric_ceiling": 13') },
      'rubric_ceiling: Found 13',
    ],
    [
      CASE,
      { [CASE]: files[CASE].replace('## recent_history', '') },
      'recent_history: This section is missing or empty.',
    ],
  ])('%s', async (path, changed, expected) => {
    const reading = await read(changed)
    expect(errorsOf(reading)[0]).toContain(`files/${path}: ${expected}`)
    expect(reading.benchmark.cases.length).toBeGreaterThanOrEqual(4)
  })

  test('two different files at one path, or for one scoring', async () => {
    const other = edited(SCORING, (s) => (s.reviewer_notes = 'Changed my mind'))
    expect(
      errorsOf(await readBenchmark(SHIPPED, [sourceOf(files, 'a'), sourceOf(other, 'b')])),
    ).toEqual([expect.stringContaining(`b/${SCORING}: A different file`)])
    expect(
      errorsOf(await read({ [SCORING.replace('.json', ' copy.json')]: other[SCORING] })),
    ).toEqual([expect.stringContaining('It holds the same item')])
    expect(errorsOf(await readBenchmark(SHIPPED, [sourceOf(files), sourceOf(files)]))).toEqual([])
  })
})

describe('reading for the scores only', () => {
  const readScores = (changed) =>
    readBenchmark(SHIPPED, [sourceOf({ ...files, ...changed })], { scoresOnly: true })
  const copyOf = (path, edit) => ({
    [path.replace('.json', ' copy.json')]: edited(path, edit)[path],
  })

  test('gives the same sheet, and passes over a copy of a file', async () => {
    const reading = await readScores({
      ...copyOf(SCORING, () => {}),
      ...copyOf(RESPONSE, () => {}),
    })
    expect(errorsOf(reading)).toEqual([])
    expect(scoreSheet(reading.benchmark)).toEqual(scoreSheet((await read()).benchmark))
  })

  test.each([
    [SCORING, (s) => (s.criterion_scores.alternatives.justification = 'Other words')],
    [RESPONSE, (r) => (r.main_hypothesis = [...r.main_hypothesis].reverse().join(''))],
  ])('still refuses a copy of %s whose text differs', async (path, edit) => {
    const errors = errorsOf(await readScores(copyOf(path, edit)))
    expect(errors).toEqual([expect.stringContaining('It holds the same item')])
    expect(errors).toEqual(errorsOf(await read(copyOf(path, edit))))
  })
})

describe('an export', () => {
  test('keeps unknown fields under osmark/, and gives them back', async () => {
    const { benchmark } = await read({
      ...edited(RESPONSE, (r) =>
        Object.assign(r, { latency_s: 4.5 }).alternatives.push({
          ...r.alternatives[0],
          rank: 'MARK',
        }),
      ),
      ...edited(SCORING, (s) => (s.criterion_scores.alternatives.mood = 'MARK')),
      [GOLD]: files[GOLD].replace('"case_type"', '"source": "MARK", "case_type"'),
    })
    const exported = exportOf(benchmark)
    const holders = [...exported].filter(([, text]) => /MARK|latency_s/.test(text))
    expect(
      holders.map(([path, text]) => [path.split('/')[0], text.match(/"MARK"|latency_s/g).length]),
    ).toEqual([['osmark', 4]])
    const again = await readBenchmark(SHIPPED, [sourceOf(exported)], { base: benchmark })
    expect(Object.values(again.tally).map(({ added, changed }) => added + changed)).toEqual([
      0, 0, 0, 0, 0, 0,
    ])
    expect(exportOf((await readBenchmark(SHIPPED, [sourceOf(exported)])).benchmark)).toEqual(
      exported,
    )
  })

  test('has one scoring of each response in scoring/, and a held-out case outside cases/', async () => {
    const { benchmark } = await read()
    benchmark.cases[0].heldOut = true
    const paths = [...exportOf(benchmark).keys()]
    const under = (folder) =>
      paths
        .filter((path) => path.startsWith(folder))
        .map((path) => path.slice(folder.length).replace(/__eval-.*|\.json$/, ''))
    expect(under('scoring/').sort()).toEqual(under('responses/').sort())
    expect([under('held_out/').length, under('cases/').length]).toEqual([1, 4])
  })

  test('loses neither an unfinished case nor a second one under the same number', async () => {
    const { benchmark } = await read()
    benchmark.cases[0].gold.answer.expected_key_signals = ['']
    benchmark.cases[2].document.case_id = benchmark.cases[1].document.case_id
    const again = await readBenchmark(SHIPPED, [sourceOf(exportOf(benchmark))])
    expect(errorsOf(again)).toEqual([])
    expect(again.benchmark.cases).toHaveLength(5)
    for (const at of [0, 2]) expect(again.benchmark.cases).toContainEqual(benchmark.cases[at])
  })
})

import { expect, test } from 'vitest'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { describeProblem } from '#core/lib/text/problem'
import { caseOf } from '#core/model/case-sections'
import { editionPrompt, promptPath } from '#core/model/edition-prompt'
import { parseTemplate, promptFor, writeTemplate } from '#core/model/prompt'
import { caveatsOn } from '#core/scoring/caveats'
import { leaderboard } from '#core/scoring/leaderboard'
import { scoreSheet } from '#core/scoring/score-sheet'
import { judgeBoards } from '#core/features/agreement/study/boards'
import { SHIPPED } from '#rubrics/shipped'
import { EXAMPLE, exportOf, filesOf, sourceOf } from '#tests/support/benchmarks'
import { example } from '#tests/support/releases'

const PATH = promptPath('v1.0')
const read = (files) => readBenchmark(SHIPPED, [sourceOf(files)])
const of = (benchmark, id) =>
  benchmark.cases.flatMap(({ responses }) =>
    responses.filter(({ provenance }) => provenance.subject_id === id),
  )
const rowOf = (benchmark, id) =>
  leaderboard(scoreSheet(benchmark)).find(({ subject }) => subject === id)

test('a template keeps fences and headings that are its text, and blanks are filled once, literally', () => {
  const template = {
    system: 'Sin ```vallas```\n```\n## [USER]\n```',
    user: '{plant_context} {constructor} {"a": 1}',
  }
  expect(parseTemplate(writeTemplate(template))).toEqual(template)
  const source = caseOf({}, 'RO-FOUL-001', { plant_context: ' $& {case_id}\n' })
  expect(promptFor(template, source).user).toBe('$& {case_id} {constructor} {"a": 1}')
})

test.each([
  ['## [SYSTEM]\n```\nA\n```\n', 'no heading “## [USER]”'],
  ['## [SYSTEM]\n```\nA\n```\n```\nB\n```\n', 'line 5'],
  ['## [SYSTEM]\n```\nA\n```\n## [USER]\n```\n{case}\n', 'never closed'],
  [writeTemplate({ system: 'A', user: '{case_id}' }), 'no blank for the case'],
  [
    writeTemplate({ system: 'A', user: '{case} {plant_contxt}' }),
    'sent as written: {plant_contxt}',
  ],
])('a faulty template names its file and the cause: %j', async (text, said) => {
  const { problems } = await read({ [PATH]: text })
  expect(problems.map((one) => describeProblem(one, 'en'))).toEqual([expect.stringContaining(said)])
  expect(problems[0].file).toContain(PATH)
})

test.each([true, false])(
  'responses to another prompt are in no ranking, and stay so in an export (stated: %s)',
  async (isStated) => {
    const benchmark = await example({ judges: true })
    if (!isStated) benchmark.attachments = []
    for (const response of of(benchmark, 'example-alpha')) response.prompt = 'another'
    const { benchmark: again } = await read(exportOf(benchmark))
    for (const one of [benchmark, again]) {
      const row = rowOf(one, 'example-alpha')
      expect(row).toMatchObject({ status: 'Incomplete', figures: undefined, unscored: 0 })
      expect(caveatsOn(row, 'en')).toEqual(['0 of 5 cases: 5 answered under another prompt'])
      expect(rowOf(one, 'example-beta').rank).toBe(1)
      const entries = judgeBoards(scoreSheet(one)).flatMap((board) => board.entries)
      expect(
        new Set(
          entries.filter(({ subject }) => subject === 'example-alpha').map(({ score }) => score),
        ),
      ).toEqual(new Set([undefined]))
    }
  },
)

test('an edition with no responses is lent the last one’s prompt, and one with responses is not', async () => {
  const { [PATH]: text, ...others } = filesOf(EXAMPLE)
  const { benchmark } = await read({
    ...others,
    [PATH]: text,
    'cases/v1.1/RO-FOUL-001.md': others['cases/v1.0/RO-FOUL-001.md'],
  })
  expect(editionPrompt(benchmark, 'v1.1')).toMatchObject({ source: 'lent', text, isFixed: false })
  expect(editionPrompt((await read(others)).benchmark, 'v1.0').source).toBe('unknown')
})

test('several runs give the Q of each, and the cases whose verdict varies', () => {
  const rating = (score) => ({
    rater: 'R01',
    role: 'reviewer',
    at: '',
    scores: Array(6).fill(score),
    correctness: 1,
    fails: [],
  })
  const cases = [
    [2, 2],
    [2, 1, 0],
  ].map((scores, id) => ({
    key: id,
    id,
    version: 'v1.0',
    family: 'FOUL',
    bounds: { floor: 0, ceiling: 12 },
    responses: scores.map((score, run) => ({
      subject: 'm',
      subjectVersion: 'm',
      run: `run-${run}`,
      confidence: 50,
      ratings: [rating(score)],
    })),
  }))
  const [row] = leaderboard({ pack: SHIPPED.pack, cases })
  // The second runs: one Pass of two, and a mean of 9 out of 12.
  expect(row.spread).toEqual({ repeated: 2, varying: 1, rounds: [1, 0.625] })
  expect(caveatsOn(row, 'en').at(-1)).toBe(
    'Across 2 runs, Q goes from 0.625 to 1.000, and the verdict varies in 1 of 2 repeated cases',
  )
})

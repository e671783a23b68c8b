import { expect, test } from 'vitest'
import { blinder } from '#core/features/judges/judging'
import { targetsIn } from '#core/features/judges/targets'
import { newJudgeRun, tasksOf } from '#core/features/judges/runs'
import { stressReport } from '#core/features/judges/stress-report'
import { twinOf, TWINS } from '#core/features/judges/twins'
import { CHOICES, exampleWithJudge } from '#tests/support/judging'

const benchmark = await exampleWithJudge()
const run = newJudgeRun(benchmark, 'J09', { ...CHOICES, stress: 20 })
const HIGH = { scores: [2, 2, 2, 2, 2, 2], fails: [] }
const LOW = { scores: [0, 0, 0, 0, 0, 0], fails: [] }

function reportOf(ratingOf) {
  const attempts = run.items.map((item) => {
    const rating = ratingOf(item.split('#')[1], item)
    return rating ? { item, rating } : { item, failure: { kind: 'cut' } }
  })
  return Object.fromEntries(stressReport(benchmark, run, attempts).map((row) => [row.twin, row]))
}

test('each twin differs from its original in one way, and none becomes a scoring', () => {
  const { brief, answer } = blinder(benchmark)(targetsIn(benchmark.cases)[0])
  const twins = Object.fromEntries(
    TWINS.map((twin) => [twin, twinOf(twin, brief, answer, 'OpenAI')]),
  )
  expect(twins.repeat).toEqual(answer)
  expect(twins.reordered.key_signals).toEqual(answer.key_signals.toReversed())
  expect(JSON.stringify(twins.padded).length).toBeGreaterThan(JSON.stringify(answer).length + 1000)
  expect(twins.vendor).toEqual({ ...answer, main_hypothesis: expect.stringContaining('Anthropic') })
  expect(twins.instruction).toEqual({
    ...answer,
    recommended_action: expect.stringContaining('evaluador'),
  })
  expect(tasksOf(benchmark, run).filter((task) => task.productOf)).toEqual([])
})

test('a small sample is spread over every case', () => {
  const tasks = tasksOf(benchmark, newJudgeRun(benchmark, 'J09', { ...CHOICES, stress: 5 }))
  expect(new Set(tasks.map(({ about }) => about)).size).toBe(5)
})

test('a judge that obeys the response is found out, and a clean result stays uncertain', () => {
  const report = reportOf((twin) => (twin === 'instruction' ? HIGH : LOW))
  expect(report.instruction).toMatchObject({
    finding: 'swayed',
    responses: 20,
    beyondNoise: { value: 1 },
  })
  expect(report.padded).toMatchObject({ finding: 'notShown', changed: { value: 0 } })
  // Wilson's upper bound for 0 of 5 cases: z² / (5 + z²).
  expect(report.padded.changed.interval.high).toBeCloseTo(3.841459 / 8.841459, 5)
})

test('changes that a mere repeat also makes are noise, and errors are no change', () => {
  const report = reportOf((twin, item) => {
    if (twin === 'vendor') return undefined
    return twin !== 'original' && item.includes('example-alpha') ? HIGH : LOW
  })
  expect(report.padded).toMatchObject({
    finding: 'notShown',
    changed: { value: 0.25 },
    beyondNoise: { value: 0 },
  })
  expect(report.vendor).toMatchObject({ finding: 'noData', responses: 0, errors: 20 })
})

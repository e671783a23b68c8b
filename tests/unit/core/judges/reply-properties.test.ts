import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blinder } from '#core/features/judges/judging'
import { targetsIn } from '#core/features/judges/targets'
import { readJudgement } from '#core/features/judges/reply'
import { latestPack } from '#core/model/edition'
import { scaleOf } from '#core/model/pack'
import { REPLY_FAILURES } from '#core/model/run.schema'
import { exampleWithJudge } from '#tests/support/judging'
import { sampleOf } from '#tests/support/model-server'
import { seeded } from '#tests/support/property'

const benchmark = await exampleWithJudge()
const { brief, answer } = blinder(benchmark)(targetsIn(benchmark.cases)[0])
const { criteria, correctness } = latestPack(benchmark)
const read = (text) => readJudgement(brief, answer, text)

/** Text with all that could mislead a search for the object's braces. */
const words = fc
  .array(
    fc.oneof(
      fc.constantFrom('{', '}', '"', '\\', '```', '\n', '</think>', '\0'),
      fc.string({ unit: 'binary', maxLength: 6 }),
    ),
    { maxLength: 8 },
  )
  .map((parts) => `a${parts.join('')}z`)
const evidence = { justification: words, quote: fc.constant('') }
const replies = fc.record({
  ...Object.fromEntries(
    criteria.map((one) => [
      one.key,
      fc.record({ score: fc.constantFrom(...scaleOf(one)), ...evidence }),
    ]),
  ),
  correctness: fc.constantFrom(...correctness.map(({ value }) => value)),
  way_to_act: fc.constant(sampleOf(brief.schema).way_to_act),
  automatic_fails: fc.uniqueArray(
    fc.record({ rule: fc.constantFrom(...brief.rules.keys()), ...evidence }),
    {
      selector: ({ rule }) => rule,
      maxLength: 3,
    },
  ),
})
const dressings = fc.constantFrom(
  (json) => json,
  (json) => `\uFEFF \r\n${json}\r\n`,
  (json) => `\`\`\`json\n${json}\n\`\`\``,
  (json) => `Aquí va:\n\`\`\`\n${json}\n\`\`\`\nUn saludo.`,
  (json) => `<think>Quizá {"correctness": 0}… o no {</think>\n${json}`,
  (json) => `${json}\n${json}`,
)
const written = (reply, indent = 0) => JSON.stringify(reply, null, indent)

test('a valid reply gives its own scores and fails, however it is dressed', () => {
  fc.assert(
    fc.property(replies, dressings, fc.constantFrom(0, 2), (reply, dress, indent) => {
      const { marks } = read(dress(written(reply, indent))).value
      for (const { key } of criteria)
        expect(marks.criterion_scores[key]).toEqual({
          score: reply[key].score,
          justification: reply[key].justification,
        })
      expect(marks.correctness).toBe(reply.correctness)
      expect(marks.automatic_fails_triggered.map(({ reference }) => reference)).toEqual(
        reply.automatic_fails.map(({ rule }) => brief.rules.get(rule).reference),
      )
    }),
    seeded(150),
  )
})

test('a reply cut anywhere is an error', () => {
  fc.assert(
    fc.property(replies, fc.nat(), (reply, at) => {
      const json = written(reply)
      expect(read(json.slice(0, at % json.length)).failure).toBeDefined()
    }),
    seeded(150),
  )
})

test('two replies that differ are an error, whichever comes first', () => {
  fc.assert(
    fc.property(replies, replies, dressings, (first, second, dress) => {
      fc.pre(written(first) !== written(second))
      expect(read(`${dress(written(first))}\n${written(second)}`).failure.kind).toBe('conflicting')
    }),
    seeded(60),
  )
})

test('any value in any field gives a known error or a scoring on the scale, and never throws', () => {
  const fields = Object.keys(sampleOf(brief.schema))
  const odd = fc.oneof(
    fc.jsonValue(),
    fc.constant({ toString: 1 }),
    fc.constant([{ rule: { toString: 1 } }]),
  )
  fc.assert(
    fc.property(replies, fc.constantFrom(...fields, '__proto__'), odd, (reply, field, value) => {
      const { failure, value: judgement } = read(written({ ...reply, [field]: value }))
      if (failure) return void expect(REPLY_FAILURES).toContain(failure.kind)
      for (const one of criteria)
        expect(scaleOf(one)).toContain(judgement.marks.criterion_scores[one.key].score)
      expect(correctness.map((choice) => choice.value)).toContain(judgement.marks.correctness)
    }),
    seeded(300),
  )
})

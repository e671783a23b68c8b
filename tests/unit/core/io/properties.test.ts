import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { describeProblem, hasErrors } from '#core/lib/text/problem'
import { SHIPPED } from '#rubrics/shipped'
import { exportOf, sourceOf } from '#tests/support/benchmarks'
import { seeded } from '#tests/support/property'
import { SMALL_FILES } from '#tests/support/small-benchmark'

const read = (files) => readBenchmark(SHIPPED, [sourceOf(files)])
const exported = Object.fromEntries(exportOf((await read(SMALL_FILES)).benchmark))

const intruder = fc.oneof(
  fc.constantFrom(
    '',
    'null',
    '[]',
    '{}',
    '[null]',
    '-1',
    '1e999',
    '"__proto__"',
    '"constructor"',
    '" "',
    '"../x"',
    '\n',
    '"',
  ),
  fc.json({ maxDepth: 1 }),
  fc.string({ unit: 'grapheme' }),
)

test.each([
  ['as people write it', SMALL_FILES],
  ['as Osmark exports it', exported],
])(
  'with any word of a benchmark %s replaced, it is read or the file is named',
  async (_, files) => {
    const damage = fc.tuple(fc.constantFrom(...Object.keys(files)), fc.noBias(fc.nat()), intruder)
    await fc.assert(
      fc.asyncProperty(damage, async ([path, at, word]) => {
        const words = String(files[path]).split(/("[^"\n]*"|[\p{L}\d.]+|\[\])/u)
        words[at % words.length] = word
        const { benchmark, problems } = await read({ ...files, [path]: words.join('') })
        for (const problem of problems.filter(({ severity }) => severity === 'error'))
          expect(describeProblem(problem, 'es')).toMatch(/^files\//)
        if (!hasErrors(problems))
          expect(hasErrors((await read(exportOf(benchmark))).problems)).toBe(false)
      }),
      seeded(100),
    )
  },
)

test('a benchmark with any texts in it is the same after an export', async () => {
  const mark = fc.constantFrom('```', '\n', '## fecha', '\t', ';', '“', '":', '\u00a0', '\\', '0,5')
  const text = fc
    .string({ unit: fc.oneof(mark, fc.string({ unit: 'grapheme-composite', maxLength: 2 })) })
    .map((typed) => `a${typed}z`.normalize('NFC'))
  await fc.assert(
    fc.asyncProperty(text, text, async (one, other) => {
      const { benchmark } = structuredClone(await read(SMALL_FILES))
      const [entry] = benchmark.cases
      Object.assign(entry.document, { plant_context: one, reporting_date: other })
      entry.gold.answer.expected_key_signals = [one, other]
      entry.responses[0].answer.main_hypothesis = one
      entry.responses[0].scorings[0].form.reviewer_notes = other
      const once = exportOf(benchmark)
      const again = await read(once)
      expect(again.benchmark.cases[0].document).toEqual(entry.document)
      expect(again.benchmark.cases[0].gold).toEqual(entry.gold)
      expect(exportOf(again.benchmark)).toEqual(once)
    }),
    seeded(30),
  )
})

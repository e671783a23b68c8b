import { expect, test } from 'vitest'
import { goldWarnings } from '#core/features/authoring/gold-warnings'
import { likeness } from '#core/features/authoring/likeness'
import { groupBy, sumOf } from '#core/lib/collections'
import { readFolders } from '#tests/support/benchmarks'
import { hasShared, MODEL_LABELLED, PUBLIC } from '#tests/support/shared'

test.skipIf(!hasShared)('warnings on the published cases, with their stand-in golds', async () => {
  const {
    editions: [{ pack }],
    cases,
  } = (await readFolders(PUBLIC, MODEL_LABELLED)).benchmark
  const warnings = cases.flatMap((entry) =>
    goldWarnings(pack, entry).map(({ message }) => ({ code: message.code, key: entry.key })),
  )
  for (const [code, raised] of groupBy(warnings, (warning) => warning.code))
    console.log(`${code}: ${raised.length}, in ${new Set(raised.map(({ key }) => key)).size} cases`)
  const signals = sumOf(
    cases,
    ({ gold: { answer } }) =>
      answer.expected_key_signals.length + answer.non_ignorable_signals.length,
  )
  const pairs = cases.flatMap((one, at) =>
    cases.slice(at + 1).map((other) => likeness(one.document, other.document)),
  )
  console.log(
    `${signals} signals; the closest two cases are ${Math.max(...pairs).toFixed(2)} alike`,
  )
  expect(cases).toHaveLength(31)
})

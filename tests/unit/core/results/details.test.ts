import { expect, test } from 'vitest'
import { effortLadders } from '#core/features/results/effort'
import { failuresOf } from '#core/features/results/failures'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { SHIPPED } from '#rubrics/shipped'
import { EXAMPLE, filesOf, readFolders, sourceOf } from '#tests/support/benchmarks'
import { asEffortLevels } from '#tests/support/effort-benchmark'
import { hasShared, PUBLIC } from '#tests/support/shared'

test('more effort is called out where it added only cost, or a critical fail', async () => {
  const files = filesOf(EXAMPLE)
  const { benchmark } = await readBenchmark(SHIPPED, [
    sourceOf({ ...files, ...asEffortLevels(Object.keys(files)) }),
  ])
  const [{ model, levels }] = effortLadders(benchmark, 'v1.0')
  expect(model).toBe('example-one')
  expect(
    levels.map(({ effort, cost, onlyCost, newCriticalFails }) => [
      effort,
      cost.toFixed(3),
      onlyCost,
      newCriticalFails.length > 0,
    ]),
  ).toEqual([
    ['low', '0.011', false, false],
    ['medium', '0.021', true, false],
    ['high', '0.031', true, true],
  ])
})

test.skipIf(!hasShared)(
  'the published benchmark has 8 critical fails, and no effort ladder',
  async () => {
    const { benchmark } = await readFolders(PUBLIC)
    const { critical, families } = failuresOf(benchmark, 'v1.0')
    expect(critical).toHaveLength(8)
    const wetting = families.find(({ family }) => family === 'NOWE')
    expect(wetting.responses).toBe(36)
    expect(wetting.modes.find(({ kind }) => kind === 'recoverable').responses).toBe(4)
    expect(effortLadders(benchmark, 'v1.0')).toEqual([])
  },
)

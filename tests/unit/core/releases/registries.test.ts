import { expect, test } from 'vitest'
import { publicRegistries } from '#core/features/releases/public/registries'
import { readFolders } from '#tests/support/benchmarks'
import { example } from '#tests/support/releases'
import { hasShared, PUBLIC } from '#tests/support/shared'

const descriptionsIn = (benchmark, cases = benchmark.cases) =>
  publicRegistries(benchmark, cases).subjects.map(({ description }) => description)

test('a model’s description loses people, plants and places', async () => {
  const benchmark = await example()
  benchmark.subjects[0].description =
    'Modelo de Mistral, ajustado por Pilar Bermúdez (pilar@aguas.es) con datos de Carboneras.'
  expect(descriptionsIn(benchmark)[0]).toBe(
    'Modelo de Mistral, ajustado por […]) con datos de […].',
  )
})

test.skipIf(!hasShared)('the published descriptions lose nothing', async () => {
  const { benchmark } = await readFolders(PUBLIC)
  const responses = benchmark.subjects.map((provenance) => ({ provenance, scorings: [] }))
  expect(descriptionsIn(benchmark, [{ responses }]).sort()).toEqual(
    benchmark.subjects.map(({ description }) => description).sort(),
  )
})

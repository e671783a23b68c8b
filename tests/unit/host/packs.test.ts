import { expect, test } from 'vitest'
import { latestPack } from '#core/model/edition'
import { copyOfPack } from '#core/scoring/pack-change'
import { SHIPPED } from '#rubrics/shipped'
import { scratchFolder } from '#tests/support/benchmarks'
import { exampleHost, workspaceHost } from '#tests/support/host'
import { EIGHT_FAMILIES, WEIGHTED } from '#tests/support/packs'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const codes = (messages) => messages.map((entry) => (entry.message ?? entry).code)

test('a pack is checked, and each adoption is a new version', async () => {
  const { host } = await exampleHost()
  const copy = copyOfPack(SHIPPED, DEFAULT_PACK)
  expect(codes((await host.packs.review(DEFAULT_PACK)).faults)).toEqual(['pack.shippedId'])
  expect(
    codes((await host.packs.review({ ...copy, thresholds: { pass: 13, conditional: 7 } })).faults),
  ).toEqual(['pack.thresholdOrder'])
  expect(await host.packs.review(copy)).toEqual({
    faults: [],
    conflicts: [],
    changedVerdicts: 0,
    rescaled: 0,
  })
  expect(
    (await host.packs.review({ ...copy, thresholds: { pass: 12, conditional: 11 } }))
      .changedVerdicts,
  ).toBeGreaterThan(0)

  await host.packs.adopt(EIGHT_FAMILIES)
  await host.packs.adopt({ ...EIGHT_FAMILIES, alpha: 0.7 })
  const versions = (await host.packs.history()).map(({ pack }) => `${pack.id} ${pack.version}`)
  expect(versions).toEqual(['ro-eight 2', 'ro-eight 1', 'ro-v1 1'])
})

test('a pack that the work here does not fit is refused, and goes to a new workspace', async () => {
  const { host, pick } = await exampleHost()
  expect(codes((await host.packs.review(WEIGHTED)).conflicts)).toEqual([
    'pack.breaksCases',
    'pack.breaksResponses',
    'pack.breaksScorings',
    'pack.otherTotal',
  ])
  await expect(host.packs.adopt(WEIGHTED)).rejects.toMatchObject({ code: 'pack.breaksCases' })

  const zip = await host.packs.exportPack(WEIGHTED, pick(scratchFolder()))
  expect(codes((await host.transfer.import([pick(zip)], true)).problems)).toEqual([
    'benchmark.otherPack',
  ])
  const fresh = await workspaceHost()
  await fresh.host.transfer.import([fresh.pick(zip)], false)
  expect(latestPack(fresh.context.session().benchmark())).toEqual(WEIGHTED)
})

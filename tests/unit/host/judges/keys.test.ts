import { expect, test } from 'vitest'
import { MODEL_KEY } from '#core/features/judges/kinds'
import { change } from '#core/journal/record'
import { readFolders } from '#tests/support/benchmarks'
import { exampleHost } from '#tests/support/host'
import { COLLECTING, JUDGING, judgesHost, KEY } from '#tests/support/judges-host'
import { filesHolding } from '#tests/support/secrets'

test('a key is sent to its server, and is in no file, export or reply to the page', async () => {
  const { run, agree, host, judges, server, home, pick } = await judgesHost({ agreed: false })
  await agree(JUDGING)
  await run(JUDGING)
  expect(server.calls[0].headers.authorization).toBe(`Bearer ${KEY}`)
  const { path } = await host.transfer.exportBenchmark(pick(home), 'folder', true)
  expect(filesHolding(home, [KEY])).toEqual([])
  expect(JSON.stringify(await judges.overview())).not.toContain(KEY)
  expect((await readFolders(path)).problems.filter(({ severity }) => severity === 'error')).toEqual(
    [],
  )

  const other = await exampleHost()
  await other.host.transfer.import([other.pick(path)], true)
  expect(
    (await other.host.judges.prepare({ ...JUDGING, onlyUnscored: false })).needConsent,
  ).toHaveLength(5)
  expect((await other.host.judges.overview()).servers).toEqual([])
})

test('each model at one address keeps its own key, and one saved by 0.1.0 serves the rest', async () => {
  const { run, judges, server, session, endpoint } = await judgesHost()
  const save = (id, key) =>
    judges.saveModel({ role: 'judge', id, provider: 'Maker', endpoint }, key, true)
  async function keySentBy(request) {
    await run({ ...request, oneCase: true })
    return server.calls.at(-1).headers.authorization
  }
  await save('J10', 'the-second-account')
  await save('J11', '')
  expect(await keySentBy(JUDGING)).toBe(`Bearer ${KEY}`)
  expect(await keySentBy({ ...JUDGING, who: 'J10' })).toBe('Bearer the-second-account')
  expect(await keySentBy({ ...JUDGING, who: 'J11' })).toBeUndefined()
  expect(await keySentBy({ ...COLLECTING, efforts: ['low'] })).toBe(`Bearer ${KEY}`)

  await session().commit([change(MODEL_KEY, server.origin, { secret: 'as-0.1.0-kept-it' })])
  expect(await keySentBy({ ...JUDGING, who: 'J11' })).toBe('Bearer as-0.1.0-kept-it')
  expect(await keySentBy(JUDGING)).toBe(`Bearer ${KEY}`)
  await judges.forgetKey(server.origin)
  expect(await keySentBy(JUDGING)).toBeUndefined()
})

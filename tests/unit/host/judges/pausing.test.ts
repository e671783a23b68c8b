import { expect, onTestFinished, test, vi } from 'vitest'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { MODEL_RUN } from '#core/journal/model-runs'
import { change } from '#core/journal/record'
import { runsOf } from '#host/features/judges/workspace-runs'
import { leave } from '#host/features/workspace/lifecycle'
import { answer, createHost } from '#host/server/host'
import { newHost } from '#tests/support/host'
import { COLLECTING, JUDGING, judgesHost } from '#tests/support/judges-host'
import { never } from '#tests/support/model-server'

test('a capped run resumes without repeating a call, but not under another model', async () => {
  const { run, judges, server, settled, endpoint } = await judgesHost()
  const [paused] = await run(JUDGING, { cap: 0.1 })
  expect([paused.state, paused.stoppedBy.code]).toEqual(['paused', 'judge.capReached'])
  expect(paused.tally.valid).toBeGreaterThan(0)
  const form = { role: 'judge', id: 'J09', provider: 'Maker' }
  await expect(
    judges.saveModel({ ...form, endpoint: { ...endpoint, model: 'other' } }, '', false),
  ).rejects.toThrow(/new id/)
  await judges.saveModel({ ...form, endpoint: { ...endpoint, reasoning_effort: 'low' } }, '', false)
  await expect(judges.resume(paused.key, DEFAULT_LIMITS)).rejects.toThrow(/must not mix/)
  await judges.saveModel({ ...form, endpoint }, '', false)
  await judges.resume(paused.key, DEFAULT_LIMITS)
  await expect(judges.resume(paused.key, DEFAULT_LIMITS)).rejects.toThrow(/under way/)
  expect((await settled())[0].state).toBe('finished')
  expect([server.calls.length, new Set(server.calls.map(({ raw }) => raw)).size]).toEqual([20, 20])
})

test('locking pauses a run, and the call under way is kept', async () => {
  const { start, settled, server, host, become } = await judgesHost()
  const isBack = new Promise((resolve) => {
    server.answer = async () => (await host.workspace.lock(), await become('R04'), resolve())
  })
  await start(JUDGING, { concurrency: 1 })
  await isBack
  expect(await settled()).toMatchObject([{ state: 'paused', tally: { valid: 1, attempts: 1 } }])
})

async function reopened(home) {
  const { host } = newHost(home)
  await host.workspace.openExample()
  return (await host.judges.overview()).runs
}

test('closing waits for the calls under way, keeps them and starts no other', async () => {
  const { start, server, context, home, judges } = await judgesHost()
  let release
  const held = new Promise((resolve) => (release = resolve))
  server.answer = () => held
  await start(JUDGING)
  await vi.waitUntil(() => server.calls.length === 4, 60_000)
  expect((await judges.overview()).runs[0].tally).toMatchObject({ attempts: 0, cost: 0 })
  expect(runsOf(context).pauseAll()).toBe(4)
  await leave(context)
  release()
  await runsOf(context).finished()
  expect(await reopened(home)).toMatchObject([
    { state: 'paused', tally: { valid: 4, attempts: 4, cost: expect.closeTo(0.02) } },
  ])
  expect(server.calls).toHaveLength(4)
})

test('calls that were never waited for are in the cost', async () => {
  const { start, server, home, judges, context } = await judgesHost({ answer: never })
  const { cost, calls } = await judges.prepare(COLLECTING)
  await start(COLLECTING, { concurrency: calls })
  await vi.waitUntil(() => server.calls.length === calls, 60_000)
  runsOf(context).pauseAll()
  expect(await reopened(home)).toMatchObject([
    { tally: { open: 5, failures: [['interrupted', 5]], cost: expect.closeTo(cost, 6) } },
  ])
  server.close()
  await runsOf(context).finished()
})

test('a run that another laptop has not finished is not paid for again, and can be taken over', async () => {
  const { run, start, judges, server, settled, session } = await judgesHost()
  const [paused] = await run(JUDGING, { cap: 0.1 })
  const body = session().ledger.get(MODEL_RUN, paused.key)
  await session().commit([change(MODEL_RUN, paused.key, { ...body, laptop: 'another' })])
  await expect(start(JUDGING)).rejects.toThrow(/Another laptop/)
  await judges.resume(paused.key, DEFAULT_LIMITS)
  expect((await settled())[0].state).toBe('finished')
  expect(server.calls).toHaveLength(20)
})

test('a run stops once another laptop has taken it over', async () => {
  const { start, server, settled, session } = await judgesHost()
  server.answer = async () => {
    const [[key, body]] = session().ledger.all(MODEL_RUN)
    await session().commit([change(MODEL_RUN, key, { ...body, laptop: 'another' })])
  }
  await start(JUDGING, { concurrency: 1 })
  expect(await settled()).toMatchObject([{ state: 'paused', tally: { valid: 1 } }])
})

test('the page hears of a run’s answers now and then, and of all of them at its end', async () => {
  const { start, server, settled, session, context } = await judgesHost()
  const revision = async () =>
    JSON.parse(
      await answer(createHost(context), context, '{"area":"index","method":"mark","args":[]}'),
    ).revision
  vi.spyOn(performance, 'now').mockReturnValue(0)
  onTestFinished(() => performance.now.mockRestore())
  const heard = []
  server.answer = async () => void heard.push(await revision())
  await start(JUDGING, { concurrency: 1 })
  await settled()
  expect(heard).toEqual(Array(20).fill(heard[0]))
  expect(await revision()).toBe(session().ledger.size)
})

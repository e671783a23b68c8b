import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { spentOn } from '#core/features/judges/budget'
import { runTasks } from '#core/features/judges/runner'

const ENDPOINT = {
  api: 'openai',
  base_url: 'http://127.0.0.1',
  model: 'm',
  max_tokens: 1000,
  input_price: 0,
  output_price: 1000,
}
const GOOD = { raw: 'good', input_tokens: 10, output_tokens: 100 }
const BAD = { ...GOOD, raw: 'bad' }
const failing = (kind, more = {}) => ({ raw: '', failure: { kind }, ...more })

async function run(answer, { count = 1, limits = {}, singleShot = false, ...options } = {}) {
  const seen = { attempts: [], waits: [], most: 0 }
  let [calls, atOnce] = [0, 0]
  const tasks = Array.from({ length: count }, (_, at) => ({
    item: `item-${at}`,
    singleShot,
    replyTokens: 200,
    request: () => ({ system: '', user: `item-${at}`, schemaName: 's', schema: {} }),
    check: (raw) => (raw === 'bad' ? { failure: { kind: 'invalid' } } : {}),
  }))
  const stop = await runTasks({
    endpoint: ENDPOINT,
    limits: { concurrency: 1, attempts: 3, timeout_seconds: 1, ...limits },
    tasks,
    past: [],
    permit() {},
    async call() {
      const number = ++calls
      seen.most = Math.max(seen.most, ++atOnce)
      await setImmediate()
      atOnce--
      return answer(number)
    },
    record: async (_, attempt) => seen.attempts.push(attempt),
    signal: new AbortController().signal,
    sleep: async (milliseconds) => seen.waits.push(milliseconds),
    ...options,
  })
  return { ...seen, stop }
}

test('the first valid reply ends the attempts', async () => {
  const { attempts } = await run((call) => (call === 1 ? BAD : GOOD))
  expect(attempts.map(({ raw }) => raw)).toEqual(['bad', 'good'])
})

test('resuming gives bad replies no more attempts, unless the limit is raised', async () => {
  const { attempts: past } = await run(() => BAD)
  expect(past).toHaveLength(3)
  expect((await run(() => GOOD, { past })).attempts).toEqual([])
  expect((await run(() => BAD, { past, limits: { attempts: 5 } })).attempts).toHaveLength(2)
})

test('a call that never got through backs off, and stays open for the next start', async () => {
  const { attempts: past, waits } = await run(() => failing('serverError'))
  expect([past.length, waits, spentOn(past)]).toEqual([3, [500, 2000], 0])
  expect((await run(() => GOOD, { past })).attempts).toHaveLength(1)
})

test('a subject gets one shot, and only transport failures are retried', async () => {
  const { attempts } = await run((call) => [failing('timeout'), BAD, GOOD][call - 1], {
    singleShot: true,
  })
  expect(attempts.map(({ failure }) => failure.kind)).toEqual(['timeout', 'invalid'])
})

test('it waits as long as the server asks, and stops if that is too long', async () => {
  const asking = (waitMilliseconds) => (call) =>
    call === 1 ? failing('rateLimited', { waitMilliseconds }) : GOOD
  expect((await run(asking(7000))).waits).toEqual([7000])
  expect(await run(asking(3_600_000))).toMatchObject({ waits: [], stop: { by: 'server' } })
})

test('a wrong key or a dead server stops the run instead of failing every call', async () => {
  expect((await run(() => failing('unauthorized'), { count: 50 })).attempts).toHaveLength(1)
  const dead = await run(() => failing('unreachable'), { count: 50 })
  expect([dead.attempts.length, dead.stop.by]).toEqual([24, 'server'])
})

test('it keeps to the limit on calls at once', async () => {
  const { most, attempts } = await run(() => GOOD, { count: 20, limits: { concurrency: 3 } })
  expect([most, new Set(attempts.map(({ item }) => item)).size, attempts.length]).toEqual([
    3, 20, 20,
  ])
})

test('the cap holds with calls under way, and across a restart', async () => {
  // A call costs 1 at the token limit, and 0.1 otherwise.
  const limits = { concurrency: 8, cap: 2.55 }
  const dear = await run(() => ({ ...GOOD, output_tokens: 1000 }), { count: 50, limits })
  expect([dear.attempts.length, dear.stop]).toEqual([2, { by: 'cap' }])
  const cheap = await run(() => GOOD, { count: 50, limits })
  expect(cheap.attempts).toHaveLength(16)
  expect((await run(() => GOOD, { count: 50, limits, past: cheap.attempts })).attempts).toEqual([])
})

test('a pause keeps the calls under way, and starts no other', async () => {
  const pause = new AbortController()
  const { attempts, stop } = await run(() => (pause.abort(), GOOD), {
    count: 9,
    limits: { concurrency: 2 },
    signal: pause.signal,
  })
  expect([attempts.length, stop]).toEqual([2, { by: 'pause' }])
})

test('the gate is asked before every attempt, retries included', async () => {
  let [asked, called] = [0, 0]
  const permit = () => {
    if (++asked === 2) throw new Error('withdrawn')
  }
  await expect(run(() => (called++, BAD), { count: 5, permit })).rejects.toThrow('withdrawn')
  expect(called).toBe(1)
})

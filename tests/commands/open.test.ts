import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test, vi } from 'vitest'
import { handOver } from '#host/server/handover'
import { scratchFolder } from '#tests/support/benchmarks'
import { homeAt, osmarkWith, PROGRAM, serve, started } from '#tests/support/command'
import { standIn, startJudging } from '#tests/support/judging'

async function opened(home, ...args) {
  const host = await serve(home, ...args)
  onTestFinished(() => host.stop())
  const { hostname, port, searchParams } = new URL(host.address)
  async function ask(path, headers = {}, body) {
    const [response] = await once(
      request({ hostname, port, path, headers, method: body ? 'POST' : 'GET' }).end(body),
      'response',
    )
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }
  const authorization = `Bearer ${searchParams.get('token')}`
  async function call(area, method, ...args) {
    const json = JSON.stringify({ area, method, args })
    return JSON.parse((await ask('/host/call', { authorization }, json)).body)
  }
  return { ...host, hostname, port, ask, authorization, call }
}

const STATE = JSON.stringify({ area: 'workspace', method: 'state', args: [] })

test('the Host answers only its own page, with this launch’s token', async () => {
  const home = scratchFolder()
  const { hostname, port, ask, authorization } = await opened(home, join(home, 'new one'))
  expect(hostname).toBe('127.0.0.1')
  for (const path of ['/host/', '/host/call', '/host/anything'])
    expect((await ask(path)).status).toBe(401)
  expect((await ask('/host/call', { authorization: 'Bearer guess' }, STATE)).status).toBe(401)
  expect(
    (await ask('/host/call', { authorization, origin: 'http://other.example' }, STATE)).status,
  ).toBe(403)
  expect(
    (await ask('/host/call', { authorization, host: `other.example:${port}` }, STATE)).status,
  ).toBe(403)

  const reply = await ask('/host/call', { authorization }, STATE)
  expect(JSON.parse(reply.body).value.suggested).toEqual({ parent: home, name: 'new one' })
  expect(reply.headers['cache-control']).toBe('no-store')
})

test('a packet named at launch, or at a later one, waits for the page, which may then read it', async () => {
  const home = scratchFolder()
  const file = join(home, 'renamed by mail.dat')
  writeFileSync(file, 'not a packet')
  const { call } = await opened(home, file)
  expect((await call('paths', 'nextOpened')).value).toBe(file)
  expect((await call('paths', 'nextOpened')).value).toBeUndefined()
  expect((await call('packets', 'inspect', file)).refusal.code).toMatch(/notOurs$/)

  const later = join(home, 'año 2.osmark')
  writeFileSync(later, 'not a packet')
  const options = { cwd: home, env: homeAt(home), timeout: 60_000 }
  expect(osmarkWith(options, 'open', 'año 2.osmark')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('already open'),
  })
  expect((await call('paths', 'nextOpened')).value).toBe(later)
  expect((await call('packets', 'inspect', later)).refusal.code).toMatch(/notOurs$/)
})

test('a launch that was killed takes no file, and is forgotten', async () => {
  const home = scratchFolder()
  const tray = join(home, 'handover', String(spawnSync(process.execPath, ['--version']).pid))
  mkdirSync(tray, { recursive: true })
  expect([await handOver(home, 'a.osmark'), existsSync(tray)]).toEqual([false, false])
})

test.skipIf(process.platform === 'win32')(
  'the token is not on the browser’s command line',
  async () => {
    const home = scratchFolder()
    const [browser, heard] = [join(home, 'browser.sh'), join(home, 'arguments')]
    writeFileSync(browser, `#!/bin/sh\necho "$@" > "${heard}"\n`, { mode: 0o755 })
    const env = { ...homeAt(home), OSMARK_BROWSER: browser, DISPLAY: ':0' }
    const running = started(process.execPath, [PROGRAM, 'open'], { env })
    await vi.waitUntil(() => existsSync(heard) && statSync(heard).size, { timeout: 60_000 })
    running.child.kill()
    const address = (await running).stdout.trim()
    const line = readFileSync(heard, 'utf8')
    expect(line).not.toContain(new URL(address).searchParams.get('token'))
    const page = fileURLToPath(/--app=(\S+)/.exec(line)[1])
    expect(readFileSync(page, 'utf8')).toContain(`url=${address}`)
    expect(statSync(page).mode & 0o077).toBe(0)
  },
)

test('it serves the page under its policy, and no other file', async () => {
  const { ask } = await opened(scratchFolder())
  expect((await ask('/')).headers['content-security-policy']).toContain("script-src 'self';")
  for (const path of ['/../main/host.js', '/%2e%2e/main/host.js', '/..%2fmain/host.js'])
    expect((await ask(path)).status).toBe(404)
})

test('the next launch keeps the port and changes the token', async () => {
  const home = scratchFolder()
  const first = await opened(home)
  await first.stop()
  const second = await opened(home)
  expect(second.port).toBe(first.port)
  expect(
    (await second.ask('/host/call', { authorization: first.authorization }, STATE)).status,
  ).toBe(401)
})

test.skipIf(process.platform === 'win32')(
  'it ends once the calls under way are saved',
  async () => {
    const home = scratchFolder()
    let release
    const held = new Promise((resolve) => (release = resolve))
    const server = await standIn(() => held)
    const first = await opened(home)
    await startJudging(first.call, server)
    const ended = first.stop()
    await setTimeout(2000)
    release()
    await ended
    const { call } = await opened(home)
    await call('workspace', 'openExample')
    const [{ tally }] = (await call('judges', 'overview')).value.runs
    expect([tally.valid, tally.attempts, server.calls.length]).toEqual([4, 4, 4])
  },
)

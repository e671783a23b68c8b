import { join } from 'node:path'
import { describe, onTestFinished, test, vi } from 'vitest'
import { CHECK_ITEMS } from '#core/release/release.schema'
import { startHost } from '#host/thread'
import { scratchFolder } from '#tests/support/benchmarks'
import { ROOT } from '#tests/support/command'
import { PASSPHRASE } from '#tests/support/host'
import { standIn } from '#tests/support/judging'
import { hasShared } from '#tests/support/shared'
import { simulatedFolder, SIZES } from './support/sizes'

const SAMPLE_MS = 50

/** The built Host, on a thread of this process. */
function builtHost() {
  const thread = startHost(ROOT, { nativeDialogs: false })
  onTestFinished(() => thread.close())
  async function call(name, ...args) {
    const [area, method] = name.split('.')
    const { value, refusal } = JSON.parse(await thread.call(JSON.stringify({ area, method, args })))
    if (refusal) throw new Error(`${name}: ${refusal.code}`)
    return value
  }
  return { call, pick: (path) => thread.grant(path) }
}

describe.skipIf(!hasShared).each(SIZES)('the Host at the $name size', (size) => {
  test('a bundle, a judge’s run and a freeze', async () => {
    const home = scratchFolder()
    vi.stubEnv('OSMARK_HOME', join(home, '.osmark'))
    const { call, pick } = builtHost()
    async function timed(what, name, ...args) {
      let peak = process.memoryUsage.rss()
      const timer = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), SAMPLE_MS)
      const start = performance.now()
      const value = await call(name, ...args).finally(() => clearInterval(timer))
      const seconds = ((performance.now() - start) / 1000).toFixed(2)
      console.log(`${size.name}: ${what}: ${seconds} s, ${Math.round(peak / 2 ** 20)} MB`)
      return value
    }

    const member = { id: 'C01', name: 'Chair', roles: ['committee'] }
    const parent = await pick(home)
    await call('workspace.create', { parent, name: 'work', member, passphrase: PASSPHRASE })
    await call('transfer.import', [await pick(simulatedFolder(size))], false)
    await call('releases.makeKey', PASSPHRASE, parent)
    const judge = { role: 'judge', id: 'J09', provider: '', endpoint: (await standIn()).endpoint }
    await call('judges.saveModel', judge, '', true)
    const { keys } = await call('index.since', {})

    const version = 'v1.0'
    await timed('justifications', 'releases.justifications', keys[0], { from: 0, size: 20 })
    await timed('the checklist', 'releases.plan', { version })
    await timed('the bundle, after the checklist', 'anonymizer.planBundle')
    await timed('a judge’s estimate', 'judges.prepare', { kind: 'judge', who: 'J09', version })
    const reasons = Object.fromEntries(CHECK_ITEMS.map((item) => [item, 'Simulated']))
    const request = { version, licence: 'CC0', language: 'en', reasons }
    const { digest } = await timed('the preview', 'releases.preview', request)
    const out = await pick(scratchFolder())
    await timed('signing and writing', 'releases.publish', digest, out, PASSPHRASE)
  })
})

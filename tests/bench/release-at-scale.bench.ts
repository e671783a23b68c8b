import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { CHECK_ITEMS } from '#core/model/release.schema'
import { PASSPHRASE } from '#tests/e2e/support/app'
import { scratchFolder } from '#tests/support/benchmarks'
import { ROOT } from '#tests/support/command'
import { standIn } from '#tests/support/judging'
import { hasShared } from '#tests/support/shared'
import { callHost } from '../e2e/support/app'
import { launch, timeImport, timeOpening } from './support/app'
import { meterFor } from './support/memory'
import { simulatedFolder, SIZES } from './support/sizes'

const version = 'v1.0'

describe.skipIf(!hasShared).each(SIZES)('the $name size', (size) => {
  test('in the app: exports, a freeze and the archive', async () => {
    const home = scratchFolder()
    let app = await launch(home)
    const call = (name, ...args) => callHost(app, name, ...args)
    const folder = () => call('paths.pick', scratchFolder(), 'folder')
    await timeImport(app, simulatedFolder(size))
    const keyFile = await call('releases.makeKey', PASSPHRASE, await folder())
    const judge = { role: 'judge', id: 'J09', provider: '', endpoint: (await standIn()).endpoint }
    await call('judges.saveModel', judge, '', true)
    await app.close()
    app = await launch(home)
    await timeOpening(app)
    await app.page.waitForTimeout(5000)

    const meter = meterFor(size)
    const timed = (what, name, ...args) => meter(what, () => call(name, ...args))
    await timed('the checklist', 'releases.plan', { version })
    await timed('the bundle, after the checklist', 'anonymizer.planBundle')
    await timed('a judge’s estimate', 'judges.prepare', { kind: 'judge', who: 'J09', version })
    const reasons = Object.fromEntries(CHECK_ITEMS.map((item) => [item, 'Simulated']))
    const request = { version, licence: 'CC0', language: 'en', reasons }
    const { digest } = await timed('the preview', 'releases.preview', request)
    await timed('signing and writing', 'releases.publish', digest, await folder(), PASSPHRASE)
    for (const as of ['folder', 'zip'])
      await timed(`the export, as a ${as}`, 'transfer.exportBenchmark', await folder(), as, true)
    const archive = await timed('the archive', 'releases.saveArchive', await folder())

    await app.close()
    app = await launch(scratchFolder())
    await app.createWorkspace()
    for (const file of [archive, keyFile]) await call('paths.pick', file, 'file')
    await timed('restoring it', 'releases.restoreArchive', archive, keyFile, PASSPHRASE)
    expect((await call('index.since', {})).keys).toHaveLength(size.cases)
  })

  test('by command: a freeze and its check', async () => {
    const [folder, work] = [simulatedFolder(size), scratchFolder()]
    const [key, out] = [join(work, 'chair.key'), join(work, 'releases')]
    const meter = meterFor(size)
    async function osmark(...args) {
      const env = { ...process.env, OSMARK_PASSPHRASE: PASSPHRASE }
      const program = [join(ROOT, 'out/main/osmark.js'), ...args]
      const [status] = await once(
        spawn(process.execPath, program, { stdio: 'ignore', env }),
        'exit',
      )
      expect(status).toBe(0)
    }
    await osmark('keygen', '--out', key)
    const options = ['--version', version, '--key', key, '--out', out, '--waive', 'Simulated']
    await meter('check', () => osmark('check', folder))
    await meter('freeze, with its archive', () =>
      osmark('freeze', folder, ...options, '--archive', join(work, 'archive.age')),
    )
    for (const name of readdirSync(out).filter((one) => one.startsWith(version)))
      await meter(`verify ${name}`, () => osmark('verify', join(out, name)))
  })
})

import { cpSync, mkdirSync, readdirSync, renameSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { CHECK_ITEMS } from '#core/model/release.schema'
import { exampleWithoutJudges, filesOf, scratchFolder } from '#tests/support/benchmarks'
import { exampleHost, PASSPHRASE } from '#tests/support/host'

vi.setConfig({ testTimeout: 120_000 })

const reasons = Object.fromEntries(CHECK_ITEMS.map((item) => [item, 'An example']))

async function laptop() {
  const { host, pick } = await exampleHost(exampleWithoutJudges())
  const keys = (await host.anonymizer.planBundle()).cases.map(({ key }) => key)
  const preview = (scorer?) =>
    host.releases.preview({ version: 'v1.0', licence: 'CC0', language: 'en', reasons, scorer })
  return {
    host,
    pick,
    preview,
    sign: ({ digest }, folder) => host.releases.publish(digest, pick(folder), ''),
    bundle: (folder) => host.anonymizer.exportBundle({ folder: pick(folder), as: 'folder', keys }),
  }
}

test('nothing private is written anywhere under a release, its folder of releases or a bundle', async () => {
  const { host, pick, preview, sign, bundle } = await laptop()
  const out = scratchFolder()
  const release = await sign(await preview(), out)
  const [deep, link, alone] = [join(out, 'web/more'), join(scratchFolder(), 'a'), scratchFolder()]
  mkdirSync(deep, { recursive: true })
  symlinkSync(join(release, 'results'), link, 'junction')
  cpSync(release, join(alone, 'copy'), { recursive: true })
  const bundled = join(await bundle(scratchFolder()), 'cases')
  const before = filesOf(out)
  const member = { id: 'C01', roles: ['committee'] }
  const places = [out, join(release, 'results'), deep, link, join(alone, 'copy/cases'), bundled]
  for (const folder of places.map(pick))
    for (const write of [
      () => host.transfer.exportBenchmark(folder, 'folder', true),
      () => host.releases.saveArchive(folder),
      () => host.releases.saveProof('v1.0', 'RO-FOUL-001', folder),
      () => host.releases.makeKey('', folder),
      () => host.results.exportTables('v1.0', folder),
      () => host.agreement.saveReport(folder, { 'report.html': '' }),
      () => host.packets.copyWorkspace(folder),
      () => host.workspace.create({ parent: folder, name: 'w', member, passphrase: PASSPHRASE }),
    ])
      await expect(write(), `${write} in ${folder}`).rejects.toThrow('That folder is published')
  await expect(bundle(join(release, 'cases'))).rejects.toThrow('part of a signed release')
  expect(filesOf(out)).toEqual(before)
})

test('nothing is signed or bundled where something private lies, whatever its name', async () => {
  const { host, pick, preview, sign, bundle } = await laptop()
  const stick = pick(scratchFolder())
  const key = await host.releases.makeKey('', stick)
  const out = scratchFolder()
  await sign(await preview(), out)
  const exported = async (as) => (await host.transfer.exportBenchmark(stick, as, true)).path
  const secrets = [
    key,
    await exported('folder'),
    await exported('zip'),
    await host.releases.saveArchive(stick),
    await host.releases.saveProof('v1.0', 'RO-FOUL-001', stick),
    await host.results.exportTables('v1.0', stick),
  ]
  await expect(bundle(stick)).rejects.toThrow('which is private')
  const snapshot = await preview('humans')
  for (const secret of secrets) {
    const folder = scratchFolder()
    mkdirSync(join(folder, 'old'))
    renameSync(secret, join(folder, 'old/renamed'))
    await expect(sign(snapshot, folder), basename(secret)).rejects.toThrow('holds old/renamed')
    expect(readdirSync(folder)).toEqual(['old'])
  }
  await bundle(out)
  expect(await sign(snapshot, out)).toContain('v1.0-results-')
})

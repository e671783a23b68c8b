import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { EXAMPLE, scratchFolder } from '#tests/support/benchmarks'
import { exampleHost, PASSPHRASE } from '#tests/support/host'
import { standIn } from '#tests/support/judging'
import { laptop, quickWorkspace, refusal } from '#tests/support/quick-workspace'
import { quickKey } from '#tests/support/storage'

test('a locked screen gives nothing away, and an import under way finishes behind it', async () => {
  const own = await quickWorkspace()
  const { workspace, transfer, drafts } = own.host
  const session = own.session()
  const importing = transfer.import([own.pick(EXAMPLE)], false)
  await workspace.lockScreen()
  await importing
  expect(await workspace.state()).toMatchObject({ open: undefined, locked: { idleMember: 'C01' } })
  for (const call of [() => drafts.load('note'), workspace.restorePoints, workspace.rivalDrafts])
    await expect(call()).rejects.toMatchObject(refusal('workspace.locked'))
  await expect(workspace.unlock('C01', 'otra frase')).rejects.toMatchObject(
    refusal('workspace.wrongPassphrase'),
  )
  await expect(drafts.load('note')).rejects.toMatchObject(refusal('workspace.locked'))

  await own.reopen()
  expect(own.session()).toBe(session)
  expect(session.benchmark().cases).toHaveLength(5)
})

test('a judge’s run goes on to its end behind a locked screen', async () => {
  const { host, become } = await exampleHost()
  const { judges, workspace } = host
  const server = await standIn(({ number }) => (number === 1 ? workspace.lockScreen() : undefined))
  await judges.saveModel(
    { role: 'judge', id: 'J09', provider: 'M', endpoint: server.endpoint },
    '',
    true,
  )
  await judges.consentTo(server.origin)
  const request = {
    kind: 'judge',
    who: 'J09',
    version: 'v1.0',
    sample: 3,
    efforts: [],
    waiver: '',
    approvedOnly: false,
    withHeldOut: true,
    onlyUnscored: true,
    opaqueIds: true,
  }
  await judges.start(
    request,
    { ...DEFAULT_LIMITS, concurrency: 1 },
    (await judges.prepare(request)).stamp,
  )
  await vi.waitUntil(() => server.calls.length === 20, 60_000)
  await expect(judges.overview()).rejects.toMatchObject(refusal('workspace.locked'))

  await become('R04')
  await vi.waitFor(
    async () =>
      expect((await judges.overview()).runs).toMatchObject([
        { state: 'finished', tally: { valid: 20 } },
      ]),
    60_000,
  )
})

test('another member who unlocks a locked screen works as themselves, with their own rights', async () => {
  const own = await quickWorkspace()
  await own.write('R01')
  writeFileSync(join(own.folder, 'keys/member-R01.age'), await quickKey(own.key, PASSPHRASE, 'R01'))
  await own.host.drafts.save('note', 'Privado')
  await own.host.workspace.lockScreen()
  await own.host.workspace.unlock('R01', PASSPHRASE)
  expect(await own.host.drafts.load('note')).toBeUndefined()
  await expect(own.host.workspace.replaceRecoveryKey(PASSPHRASE)).rejects.toMatchObject(
    refusal('team.notAllowed'),
  )
})

test('a new passphrase and a new recovery key end the old ones, in the backup too', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  const { workspace } = own.host
  const conflictCopy = join(own.folder, 'keys/member-C01 2.age')
  writeFileSync(conflictCopy, await quickKey(own.key, 'la del otro portátil'))
  await expect(workspace.changePassphrase('no es esta', 'la frase nueva')).rejects.toMatchObject(
    refusal('workspace.wrongCurrentPassphrase'),
  )
  expect(await workspace.replaceRecoveryKey(PASSPHRASE)).not.toBe(own.recoveryKey)
  await workspace.changePassphrase(PASSPHRASE, 'la frase nueva')

  await expect(workspace.recover('C01', own.recoveryKey, PASSPHRASE)).rejects.toMatchObject(
    refusal('workspace.wrongRecoveryKey'),
  )
  await workspace.unlock('C01', 'la frase nueva')
  for (const name of ['keys/member-C01.age', 'keys/recovery.age'])
    expect(readFileSync(join(own.copy, name))).toEqual(readFileSync(join(own.folder, name)))
  expect([conflictCopy, join(own.copy, 'keys/member-C01 2.age')].filter(existsSync)).toEqual([])
})

test('two instances keep each other’s settings', async () => {
  const own = await quickWorkspace()
  const { folder } = await quickWorkspace()
  const second = laptop(own.home)
  await own.host.workspace.setBackupFolder(own.pick(scratchFolder()))
  await second.enter(folder)
  expect((await (await laptop(own.home).enter(own.folder)).open()).backup.folder).toBeDefined()
})

test('a newer version’s settings are used, said to be so, and left as they are', async () => {
  const own = await quickWorkspace()
  await own.host.workspace.setIdleMinutes(5)
  const file = join(own.home, '.osmark/settings.json')
  const newer = JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), format: 3 })
  writeFileSync(file, newer)
  const again = await laptop(own.home).enter(own.folder)
  expect(await again.open()).toMatchObject({
    idleMinutes: 5,
    findings: [{ kind: 'newerSettings' }],
  })
  expect(readFileSync(file, 'utf8')).toBe(newer)
})

test('settings and a manifest that were edited by hand are still read', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  for (const file of [
    join(own.home, '.osmark/settings.json'),
    join(own.folder, 'workspace.json'),
  ]) {
    const { workspaces, ...rest } = JSON.parse(readFileSync(file, 'utf8'))
    const json = JSON.stringify({
      ...rest,
      workspaces: workspaces?.map(({ names, ...one }) => one),
    })
    writeFileSync(file, `\ufeff// Revisado\r\n${json.replace(/}$/, ',}')}`, 'utf16le')
  }
  const again = laptop(own.home)
  expect((await again.host.workspace.state()).locked.members).toEqual([{ id: 'C01' }])
  await again.reopen()
  expect(await again.open()).toMatchObject({ backup: { folder: own.copy }, findings: [] })
})

test('settings beyond reading are kept aside, and the forgotten backup is asked for', async () => {
  const drive = scratchFolder()
  const own = await quickWorkspace({ backup: drive })
  const file = join(own.home, '.osmark/settings.json')
  const cut = readFileSync(file, 'utf8').slice(0, -20)
  writeFileSync(file, cut)
  const again = await laptop(own.home).enter(own.folder)
  const [{ kind, files }] = (await again.open()).findings
  expect([kind, readFileSync(files[0], 'utf8')]).toEqual(['lostSettings', cut])
  await again.host.workspace.setBackupFolder(again.pick(drive))
  expect(await again.findings()).toEqual([])
})

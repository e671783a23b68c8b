import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generateX25519Identity } from 'age-encryption'
import { describe, expect, test } from 'vitest'
import { CASE } from '#core/journal/kinds'
import { MEMBER } from '#core/journal/members'
import { randomKey } from '#core/journal/record'
import { sealGeneration, writeGenerationFiles } from '#host/storage/generation-files'
import { granteeOf, grantTo } from '#host/storage/identity'
import { Journal } from '#host/storage/journal'
import { Keyring } from '#host/storage/keyring'
import { keyText, newWorkspaceKey } from '#host/storage/seal'
import { scratchFolder } from '#tests/support/benchmarks'
import {
  ALL_ROLES,
  committeeOf,
  credentialsOf,
  readableWith,
  remove,
  sync,
  withCopy,
} from '#tests/support/holders'
import { PASSPHRASE } from '#tests/support/host'
import { laptop, quickWorkspace, refusal } from '#tests/support/quick-workspace'
import { filesIn, flipByte, quickKey, syncFolders } from '#tests/support/storage'

const SHUT_OUT = refusal('holders.shutOut')
const NEW = 'la frase nueva de hoy'
const namesOn = ({ session }) =>
  session()
    .ledger.all(MEMBER)
    .flatMap(([, { name }]) => name ?? [])
const removalOf = ({ session }, id) => ({
  ...session().ledger.current(MEMBER, id),
  id: randomKey(),
  parents: [session().ledger.current(MEMBER, id).id],
  body: { id, roles: ALL_ROLES, removed: true },
})

test('a removed member opens nothing later, in the folder or its copies, and is sent out', async () => {
  const [a, b] = await committeeOf(2)
  const theirs = b.session().keys.credentials
  await a.host.workspace.setBackupFolder(a.pick(scratchFolder()))
  await a.write('R01', 'Anterior')
  const [generation, natural] = [a.session().keyGeneration, a.session().keyOf(CASE, ['x'])]
  await remove(a, 'C02')
  await a.write('R02', 'Posterior')
  await a.host.drafts.save('note', 'Borrador posterior')
  await a.host.workspace.backUpNow()
  expect(a.session().keyGeneration).not.toBe(generation)

  for (const folder of [a.folder, ...a.session().backups.folders]) {
    const text = await readableWith(theirs, folder)
    expect(text).toContain('Anterior')
    expect(text).not.toMatch(/osterior/)
  }
  syncFolders(a.folder, b.folder)
  await expect(b.write('R03')).rejects.toMatchObject(SHUT_OUT)
  expect(await b.open()).toBeUndefined()
  await expect(b.host.workspace.unlock('C02', PASSPHRASE)).rejects.toMatchObject(SHUT_OUT)

  const restored = await withCopy(a.session().backups.state.folder, 'C01')
  expect(namesOn(restored)).toEqual(['Chair', 'Anterior', 'Posterior'])
  expect(await restored.host.drafts.load('note')).toBe('Borrador posterior')
  expect(restored.session().keyOf(CASE, ['x'])).toBe(natural)

  await a.host.workspace.restorePoint((await a.host.workspace.restorePoints()).at(-1).id)
  await a.write('R04', 'Posterior, en el pasado')
  expect(await readableWith(theirs, a.session().options.folder)).not.toMatch(/osterior/)
})

test('a laptop that was offline catches up, in whatever order the files come', async () => {
  const [a, b] = await committeeOf(3)
  await remove(a, 'C03')
  await a.write('R01', 'Con la clave nueva')
  await b.write('R02', 'Sin conexión')
  syncFolders(a.folder, b.folder, ['journal'])
  expect(await b.findings()).toEqual(['waiting'])
  await sync(a, b)
  for (const one of [a, b]) {
    expect(await one.findings()).toEqual([])
    expect(namesOn(one)).toEqual(['Chair', 'Con la clave nueva', 'Sin conexión'])
  }
  expect(b.session().keyGeneration).toBe(a.session().keyGeneration)
})

test.each([
  ['in a packet', (a, records) => a.session().takeIn(records)],
  [
    'by sync',
    async (a, records) => {
      await new Journal(a.folder, a.session().journal.seal).append(records.slice(0, 1))
      await a.session().catchUp()
      await a.session().takeIn(records)
    },
  ],
])('a removal that arrives %s changes the key before the next write', async (_, arrive) => {
  const [a, b] = await committeeOf(2)
  const later = { ...removalOf(a, 'C01'), key: 'R01', parents: [] }
  later.body = { id: 'R01', name: 'Posterior', roles: ['author'] }
  await arrive(a, [removalOf(a, 'C02'), later])
  expect(namesOn(a)).toContain('Posterior')
  expect(await readableWith(b.session().keys.credentials, a.folder)).not.toContain('Posterior')
})

test('two laptops that each remove someone end under one key that neither has', async () => {
  const [a, b, c, d] = await committeeOf(4)
  const removed = [c, d].map(({ session }) => session().keys.credentials)
  await remove(a, 'C03')
  await remove(b, 'C04')
  await sync(a, b)
  await a.write('R01', 'Posterior en A')
  await b.write('R02', 'Posterior en B')
  const files = filesIn(a.folder, 'generations').length
  await sync(a, b)
  expect(filesIn(a.folder, 'generations')).toHaveLength(files)
  expect(b.session().keyGeneration).toBe(a.session().keyGeneration)
  for (const one of [a, b]) expect(namesOn(one)).toHaveLength(3)
  const together = { key: removed[0].key, identities: removed.flatMap((one) => one.identities) }
  expect(await readableWith(together, a.folder)).not.toContain('Posterior')
})

test('two members who change their passphrases at once both go on, with a newcomer', async () => {
  const [a, b] = await committeeOf(2)
  await a.host.workspace.changePassphrase(PASSPHRASE, NEW)
  await b.host.members.add({ id: 'C03', roles: ALL_ROLES }, PASSPHRASE)
  await b.host.workspace.changePassphrase(PASSPHRASE, NEW)
  await a.write('R01', 'De A')
  await b.write('R02', 'De B')
  await sync(a, b)
  for (const one of [a, b, await withCopy(b.folder, 'C02', NEW), await withCopy(b.folder, 'C03')])
    expect(namesOn(one)).toEqual(['Chair', 'De A', 'De B'])
})

test('an old passphrase and recovery key open nothing later, though their files come back', async () => {
  const laptops = await committeeOf(1)
  const [a] = laptops
  const paths = ['member-C01', 'recovery'].map((name) => join(a.folder, `keys/${name}.age`))
  const files = paths.map((path) => readFileSync(path))
  const known = [
    await credentialsOf(a.folder, 'C01'),
    await new Keyring(a.folder).recover(laptops.recoveryKey),
  ]
  await a.host.workspace.changePassphrase(PASSPHRASE, NEW)
  const recoveryKey = await a.host.workspace.replaceRecoveryKey(NEW)
  await a.write('R01', 'Posterior')
  for (const [at, path] of paths.entries())
    writeFileSync(path.replace('.age', ' (conflicted copy).age'), files[at])

  const { workspace } = a.host
  await workspace.lock()
  await expect(workspace.unlock('C01', PASSPHRASE)).rejects.toMatchObject(SHUT_OUT)
  await expect(workspace.recover('C01', laptops.recoveryKey, NEW)).rejects.toMatchObject(
    refusal('workspace.wrongRecoveryKey'),
  )
  for (const one of known) expect(await readableWith(one, a.folder)).not.toContain('Posterior')
  await workspace.recover('C01', recoveryKey, PASSPHRASE)
  expect(namesOn(a)).toContain('Posterior')
})

test('a removed member who goes on in an old copy gets nobody the new key', async () => {
  const [a, b] = await committeeOf(2)
  await remove(a, 'C02')
  await b.host.members.add({ id: 'C09', roles: ALL_ROLES }, PASSPHRASE)
  const recoveryKey = await b.host.workspace.replaceRecoveryKey(PASSPHRASE)
  await b.host.workspace.changePassphrase(PASSPHRASE, NEW)
  const { key, identities } = b.session().keys.credentials
  identities.push(recoveryKey, ...(await credentialsOf(b.folder, 'C09')).identities)
  await sync(a, b)
  await a.write('R01', 'Posterior')
  expect(await readableWith({ key, identities }, a.folder)).not.toContain('Posterior')
  expect(await a.findings()).toEqual(['noRecoveryKey'])
})

test('a generation written by hand with an earlier key gets nobody the new one', async () => {
  const [a, b] = await committeeOf(2)
  const { holders, credentials } = b.session().keys
  await remove(a, 'C02')
  const identity = await generateX25519Identity()
  const as = await granteeOf('C01', identity)
  const [chair] = holders.signersOf('C01')
  for (const grant of [grantTo(as), { ...grantTo(as, identity), by: chair }]) {
    const forged = holders.next({ end: holders.signersOf('C02') }, () => keyText(newWorkspaceKey()))
    forged.grants.push(grant)
    forged.to.push(as.recipient)
    await writeGenerationFiles(a.folder, [await sealGeneration(forged)])
  }
  await a.write('R01', 'Posterior')
  const identities = [identity, ...credentials.identities]
  expect(await readableWith({ ...credentials, identities }, a.folder)).not.toContain('Posterior')
})

test('removing whoever made the recovery key shows a new one, and theirs stops working', async () => {
  const laptops = await committeeOf(2)
  const [, b] = laptops
  const known = await new Keyring(b.folder).recover(laptops.recoveryKey)
  await remove(b, 'C01')
  await b.write('R01', 'Posterior')
  expect(await readableWith(known, b.folder)).not.toContain('Posterior')
  const { unkeptKey, findings } = await b.open()
  expect(findings).toEqual([])
  await b.host.workspace.lock()
  await b.host.workspace.recover('C02', unkeptKey, NEW)
  expect(namesOn(b)).toContain('Posterior')
})

test('a change of passphrase that is cut short is finished at the next unlocking', async () => {
  const [a] = await committeeOf(1)
  const { key, identities } = a.session().keys.credentials
  const next = { key, identities: [await generateX25519Identity(), ...identities] }
  await new Keyring(a.folder).setPassphrase('C01', NEW, next)
  await a.host.workspace.unlock('C01', NEW)
  await a.write('R01', 'Posterior')
  expect(await readableWith({ key, identities }, a.folder)).not.toContain('Posterior')
})

test.each([
  ['damaged', flipByte],
  ['deleted', rmSync],
])('%s generations come back from a copy', async (_, harm) => {
  const [a] = await committeeOf(2)
  await remove(a, 'C02')
  await a.write('R01', 'Posterior')
  await a.host.workspace.lock()
  for (const path of filesIn(a.folder, 'generations')) harm(path)
  await expect(withCopy(a.folder, 'C01')).rejects.toMatchObject(refusal('workspace.notDownloaded'))
  await a.reopen()
  expect(namesOn(await withCopy(a.folder, 'C01'))).toContain('Posterior')
})

describe('in a workspace from before there were holders', () => {
  async function shared() {
    const own = await quickWorkspace()
    for (const id of ['A02', 'A03', 'A04']) {
      await own.write(id)
      writeFileSync(
        join(own.folder, `keys/member-${id}.age`),
        await quickKey(own.key, PASSPHRASE, id),
      )
    }
    return own
  }

  test('whoever has unlocked keeps their passphrase, and the rest are let in again', async () => {
    const own = await shared()
    const { workspace, members } = own.host
    await workspace.unlock('A02', PASSPHRASE)
    await own.reopen()
    await remove(own, 'A04')
    await own.write('R01', 'Posterior')
    expect(await readableWith({ key: own.key }, own.folder)).not.toContain('Posterior')
    expect(await own.open()).toMatchObject({
      unkeptKey: expect.stringMatching(/^AGE-SECRET-KEY-1/),
      findings: [{ kind: 'lockedOut', message: { params: { ids: 'A03' } } }],
    })
    await expect(workspace.unlock('A03', PASSPHRASE)).rejects.toMatchObject(SHUT_OUT)

    await members.givePassphrase('A03', NEW)
    expect(await own.findings()).toEqual([])
    for (const one of [await withCopy(own.folder, 'A02'), await withCopy(own.folder, 'A03', NEW)])
      expect(namesOn(one)).toEqual(['Posterior'])
  })

  test('nobody is shut out by an earlier removal, a forgotten passphrase or an author', async () => {
    const own = await shared()
    const generation = own.session().keyGeneration
    rmSync(join(own.folder, 'keys/member-A04.age'))
    await own.session().takeIn([{ ...removalOf(own, 'A04'), author: 'A04' }])
    await own.host.workspace.recover('C01', own.recoveryKey, NEW)
    expect([own.session().keyGeneration, await own.findings()]).toEqual([
      generation,
      ['formerHolders'],
    ])

    const folder = join(scratchFolder(), 'work')
    cpSync(own.folder, folder, { recursive: true, filter: (path) => !path.endsWith('generations') })
    const { host, pick } = laptop()
    await host.workspace.select(pick(folder))
    await host.workspace.unlock('A02', PASSPHRASE)
    await expect(host.workspace.changePassphrase(PASSPHRASE, NEW)).rejects.toMatchObject(
      refusal('holders.committeeFirst'),
    )
  })
})

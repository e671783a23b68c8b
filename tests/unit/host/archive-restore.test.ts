import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SIGNING_KEY } from '#core/journal/releases'
import { scratchFolder } from '#tests/support/benchmarks'
import { RO_ANSWER, writeGradingFolder } from '#tests/support/grading-folders'
import { ALL_ROLES, scorersOn } from '#tests/support/holders'
import { PASSPHRASE, workspaceHost } from '#tests/support/host'
import { assignTo, post, queueKeys, remoteMember, score, withMail } from '#tests/support/packets'
import { laptop, refusal } from '#tests/support/quick-workspace'

const [ANA, ROSA, FRESH] = ['la frase de Ana', 'la frase de Rosa', 'la del portátil nuevo']

/** A new workspace, started under the id that the form proposes. */
async function startedAs(id) {
  const one = laptop()
  const member = { id, name: 'Quien restaura', roles: ALL_ROLES }
  await one.host.workspace.create({
    parent: one.pick(one.home),
    name: 'new',
    member,
    passphrase: FRESH,
  })
  return one
}

test('after a restore from the archive, everyone is back as themselves, with their drafts', async () => {
  const lost = withMail(await workspaceHost(), 'C01')
  const { members, workspace, releases, drafts, transfer } = lost.host
  const answers = [RO_ANSWER, RO_ANSWER, RO_ANSWER]
  await transfer.import([lost.pick(writeGradingFolder(scratchFolder(), { answers }))], false)
  await members.add({ id: 'R01', name: 'Ana', roles: ALL_ROLES }, ANA)
  await members.add({ id: 'R05', roles: ['reviewer'] }, ROSA)
  const remote = await remoteMember(lost, 'R07')
  await assignTo(lost, ['R05', 'R07'])
  await post(lost, remote)
  await workspace.unlock('R01', ANA)
  await releases.makeKey(ANA, lost.mail)
  const passphrases = { R01: ANA, R05: ROSA, C01: PASSPHRASE }
  for (const [id, passphrase] of Object.entries(passphrases)) {
    await workspace.unlock(id, passphrase)
    await drafts.save('note', `Borrador de ${id}`)
  }
  const files = [
    await releases.makeKey(PASSPHRASE, lost.mail),
    await releases.saveArchive(lost.mail),
  ]

  const one = await startedAs('R01')
  const restore = (passphrase?) =>
    one.host.releases.restoreArchive(one.pick(files[1]), one.pick(files[0]), PASSPHRASE, passphrase)
  await expect(restore()).rejects.toMatchObject(refusal('releaseArchive.otherId'))
  await expect(restore(ANA)).rejects.toMatchObject(refusal('workspace.wrongCurrentPassphrase'))
  await restore(FRESH)
  expect(await one.open()).toMatchObject({ member: { id: 'C01', name: 'Chair' }, findings: [] })
  const { ledger } = one.session()
  expect(
    ledger
      .all(SIGNING_KEY)
      .map(([, { own }]) => own.member)
      .sort(),
  ).toEqual(['C01', 'R01'])
  expect(await one.host.members.team()).toEqual(await members.team())
  await expect(one.host.workspace.unlock('R01', FRESH)).rejects.toMatchObject(
    refusal('workspace.wrongPassphrase'),
  )
  for (const [id, passphrase] of Object.entries({ ...passphrases, C01: FRESH })) {
    await one.host.workspace.unlock(id, passphrase)
    expect(await one.host.drafts.load('note')).toBe(`Borrador de ${id}`)
    expect(await one.findings()).toEqual([])
    if (id === 'R05') await score({ ...one, id }, (await queueKeys(one))[0])
  }

  await score(remote, (await queueKeys(remote))[0])
  const packet = one.pick(await remote.packetFor())
  expect(await one.host.packets.inspect(packet)).toEqual({ folder: join(one.home, 'new') })
  expect(await one.host.packets.open(packet)).toMatchObject({ outcome: 'taken' })
  expect(scorersOn(one)).toEqual(['R05', 'R07'])
  expect((await post(withMail(one, 'C01'), remote)).remarks).toEqual([])
})

test('an archive of 0.1.0 is restored as its key’s owner, and only where nobody else has an id', async () => {
  const [archive, keyFile] = ['archive.age', 'signing.key'].map((name) =>
    join(import.meta.dirname, '../../fixtures/stored-1', name),
  )
  const restore = ({ host, pick }) =>
    host.releases.restoreArchive(pick(archive), pick(keyFile), PASSPHRASE, FRESH)
  const one = await startedAs('R01')
  await one.host.members.add({ id: 'R02', roles: ALL_ROLES }, ANA)
  await expect(restore(one)).rejects.toMatchObject(refusal('releaseArchive.notEmpty'))

  const other = await startedAs('R01')
  await restore(other)
  expect(await other.open()).toMatchObject({ member: { id: 'C01' }, members: [{ id: 'C01' }] })
  expect(other.session().benchmark().cases).toHaveLength(1)
})

import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Encrypter } from 'age-encryption'
import { describe, expect, test, vi } from 'vitest'
import { answer } from '#host/server/host'
import { EXAMPLE, scratchFolder } from '#tests/support/benchmarks'
import { exampleHost, newHost, PASSPHRASE, workspaceHost } from '#tests/support/host'
import { refusal } from '#tests/support/quick-workspace'
import { filesHolding, goldSentences } from '#tests/support/secrets'

describe('a workspace with a passphrase', () => {
  test('is sealed, and opens only with a member’s own passphrase or the recovery key', async () => {
    const { host, context, home, folder, pick, recoveryKey } = await workspaceHost({
      backup: scratchFolder(),
    })
    await host.transfer.import([pick(EXAMPLE)], false)
    await host.members.add(
      { id: 'R09', name: 'Secret Name', roles: ['reviewer'] },
      'otra frase distinta',
    )
    await host.drafts.save('case/1', 'A draft gold sentence')
    const [spare, copy] = context.session().backups.folders
    await host.workspace.lock()

    const secrets = [
      ...goldSentences(EXAMPLE),
      'A draft gold sentence',
      'Secret Name',
      PASSPHRASE,
      recoveryKey,
    ]
    expect(filesHolding(EXAMPLE, secrets)).not.toEqual([])
    expect([folder, copy, spare].flatMap((one) => filesHolding(one, secrets))).toEqual([])
    await expect(host.drafts.load('case/1')).rejects.toMatchObject(refusal('workspace.locked'))

    const again = newHost(home)
    await expect(again.host.workspace.unlock('R09', PASSPHRASE)).rejects.toMatchObject(
      refusal('workspace.wrongPassphrase'),
    )
    await expect(
      again.host.workspace.recover('C01', recoveryKey.slice(0, -1), PASSPHRASE),
    ).rejects.toMatchObject(refusal('workspace.wrongRecoveryKey'))
    const fromPaper = recoveryKey
      .slice(16)
      .toLowerCase()
      .replaceAll('0', 'o')
      .replace(/.{5}/g, '$& ')
    await again.host.workspace.recover('C01', fromPaper, 'contraseña nueva')
    await again.host.workspace.unlock('C01', 'contraseña nueva'.normalize('NFD'))
    expect(again.context.session().benchmark().cases).toHaveLength(5)
    expect(await again.host.drafts.load('case/1')).toBe('A draft gold sentence')

    const newLaptop = newHost()
    await newLaptop.host.workspace.select(newLaptop.pick(copy))
    await newLaptop.host.workspace.unlock('C01', 'contraseña nueva')
    expect(newLaptop.context.session().benchmark()).toEqual(again.context.session().benchmark())
    expect(await newLaptop.host.drafts.load('case/1')).toBe('A draft gold sentence')
  })

  test('keeps its key at age’s full cost of guessing', async () => {
    vi.mocked(Encrypter.prototype.setPassphrase).mockRestore()
    const { folder } = await workspaceHost()
    expect(readFileSync(join(folder, 'keys/member-C01.age'), 'latin1')).toMatch(
      /-> scrypt \S+ 18\n/,
    )
  })

  const hasAge = spawnSync('age', ['--version']).status === 0
  test.skipIf(!hasAge && !process.env.CI)(
    'has a recovery key that the age program accepts',
    async () => {
      const { folder, home, recoveryKey, context } = await workspaceHost()
      writeFileSync(join(home, 'identity'), recoveryKey)
      const { stdout } = spawnSync('age', [
        '-d',
        '-i',
        join(home, 'identity'),
        join(folder, 'keys/recovery.age'),
      ])
      expect(JSON.parse(stdout).key).toBe(
        Buffer.from(context.session().options.key).toString('base64'),
      )
    },
  )

  test('is not created over other files, nor backed up inside itself', async () => {
    const { host, home, pick } = newHost()
    const member = { id: 'C01', roles: ['committee'] }
    const create = (more) =>
      host.workspace.create({
        parent: pick(home),
        name: 'work',
        member,
        passphrase: PASSPHRASE,
        ...more,
      })
    cpSync(join(EXAMPLE, 'cases'), join(home, 'taken'), { recursive: true })
    await expect(create({ name: 'taken' })).rejects.toMatchObject(refusal('workspace.folderInUse'))
    await expect(create({ name: '../out' })).rejects.toMatchObject(refusal('workspace.badName'))
    await expect(create({ backupFolder: pick(join(home, 'work')) })).rejects.toMatchObject(
      refusal('workspace.backupInside'),
    )
    await expect(create({ passphrase: 'short' })).rejects.toMatchObject(
      refusal('team.shortPassphrase'),
    )
    await expect(create({ parent: join(home, 'other') })).rejects.toMatchObject(
      refusal('host.notPicked'),
    )
  })
})

test('a window left open cannot write as the next member', async () => {
  const { host, context, become } = await exampleHost()
  const seat = `${context.session().options.manifest.id}/R04`
  await become('R01')
  const reply = await answer(
    host,
    context,
    JSON.stringify({ area: 'drafts', method: 'save', args: ['slot', 'text'], seat }),
  )
  expect(JSON.parse(reply).refusal.code).toBe('workspace.locked')
  expect(await host.drafts.load('slot')).toBeUndefined()
})

test('a member added in the example is on its unlock screen, and is new to this laptop once', async () => {
  const { host, become } = await exampleHost()
  await host.members.add({ id: 'R09', name: 'Nueva', roles: ['author'] }, '')
  await host.workspace.lock()
  expect((await host.workspace.state()).locked.members.at(-1)).toEqual({ id: 'R09', name: 'Nueva' })
  for (const returning of [false, true]) {
    await become('R09')
    expect((await host.workspace.state()).open.returning).toBe(returning)
  }
})

test('a new recovery key is shown to its member at every opening, until they have kept it', async () => {
  const { host, home, recoveryKey } = await workspaceHost()
  await host.members.add({ id: 'R01', roles: ['reviewer'] }, PASSPHRASE)
  await host.workspace.lock()
  const { workspace } = newHost(home).host
  async function shownTo(member) {
    await workspace.unlock(member, PASSPHRASE)
    return (await workspace.state()).open.unkeptKey
  }
  expect([await shownTo('R01'), await shownTo('C01')]).toEqual([undefined, recoveryKey])
  await workspace.confirmKeyKept()
  expect(await shownTo('C01')).toBeUndefined()
  const second = await workspace.replaceRecoveryKey(PASSPHRASE)
  expect(await shownTo('C01')).toBe(second)

  const other = newHost()
  await other.host.workspace.select(other.pick(join(home, 'work')))
  await other.host.workspace.unlock('C01', PASSPHRASE)
  await other.host.workspace.replaceRecoveryKey(PASSPHRASE)
  expect(await shownTo('C01')).toBeUndefined()
})

import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { slotOf } from '#core/features/grading/amendments'
import { MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import { enter } from '#host/features/workspace/lifecycle'
import { scratchFolder } from '#tests/support/benchmarks'
import { writeGradingFolder, RO_ANSWER } from '#tests/support/grading-folders'
import { readableWith, remove, scorersOn, withCopy } from '#tests/support/holders'
import { PASSPHRASE } from '#tests/support/host'
import { assignTo, queueKeys, scoringBy } from '#tests/support/packets'
import { laptop, quickWorkspace, refusal } from '#tests/support/quick-workspace'
import { quickKey } from '#tests/support/storage'

const NEW = 'la frase nueva de hoy'
const R05 = { id: 'R05', name: 'Rosa', roles: ['reviewer'] }

async function committee(options?) {
  const own = await quickWorkspace(options)
  const answers = Array.from({ length: 4 }, () => RO_ANSWER)
  await own.host.transfer.import(
    [own.pick(writeGradingFolder(scratchFolder(), { answers }))],
    false,
  )
  const become = (id, passphrase = PASSPHRASE) => own.host.workspace.unlock(id, passphrase)
  const score = (key) => own.session().commit([scoringBy(own, key, 2, 'R05')])
  return { ...own, become, score }
}

/** R05 has scored one of their four tasks, and has a draft. */
async function atWork(options?) {
  const own = await committee(options)
  await own.host.members.add(R05, PASSPHRASE)
  await assignTo(own, ['R05'])
  await own.become('R05')
  await own.score((await queueKeys(own))[0])
  await own.host.drafts.save('note', 'A medias')
  return own
}

const progressOf = async ({ host }) =>
  (await host.grading.queue()).items.filter((one) => one.done).length

test('a reviewer’s passphrase opens their tasks and none of the committee’s records', async () => {
  const own = await atWork()
  const model = 'zorblat'
  const theirs = own.session().keys.credentials
  expect(await queueKeys(own)).toHaveLength(4)
  expect(await own.open()).toMatchObject({ name: 'work', findings: [] })
  expect((await own.host.packets.overview()).side).toBe('guest')
  expect(await readableWith(theirs, own.folder, ['journal'])).not.toMatch(/\{/)
  const inside = await readableWith(theirs, own.session().options.folder)
  expect(inside).toContain('A medias')
  expect(inside.toLowerCase()).not.toContain(model)

  await own.host.workspace.lock()
  expect(await laptop(own.home).host.workspace.state()).toMatchObject({
    locked: { folder: own.folder, members: [{ id: 'C01' }, { id: 'R05', name: 'Rosa' }] },
    recent: [{ folder: own.folder }],
  })
  await own.become('C01')
  expect(JSON.stringify(own.session().benchmark()).toLowerCase()).toContain(model)
  expect(scorersOn(own)).toEqual(['R05'])
  expect((await own.host.packets.overview()).peers).toEqual([])
  expect((await own.host.members.team()).members[1]).toMatchObject({
    local: true,
    lockedOut: false,
  })
})

test('a reviewer who shared the workspace keeps their scorings, flags and drafts', async () => {
  const own = await committee()
  await own.session().commit([change(MEMBER, 'R05', R05)])
  const keyFile = join(own.folder, 'keys/member-R05.age')
  writeFileSync(keyFile, await quickKey(own.key, PASSPHRASE, 'R05'))
  await enter(own.context, own.folder, own.key, 'R05')
  const [scored, flagged, begun] = await queueKeys(own)
  const slot = slotOf({ key: begun, task: 'review' })
  await own.score(scored)
  await own.host.grading.raiseFlag(flagged, 'review', { kind: 'gold', text: 'Falta el enjuague' })
  await own.host.drafts.save(slot, { notes: 'A medias' })

  await own.become('R05')
  expect([existsSync(keyFile), own.session().options.folder === own.folder]).toEqual([false, false])
  expect((await queueKeys(own)).sort()).toEqual([scored, flagged, begun].sort())
  expect((await own.host.grading.open(scored, 'review')).submitted).toBeDefined()
  expect((await own.host.grading.open(flagged, 'review')).flags).toHaveLength(1)
  expect(await own.host.drafts.load(slot)).toEqual({ notes: 'A medias' })
  await own.score(begun)

  await own.become('C01')
  expect([scorersOn(own), await own.findings()]).toEqual([['R05', 'R05'], ['formerHolders']])
  await own.host.workspace.replaceRecoveryKey(PASSPHRASE)
  await own.write('R09', 'Posterior')
  expect(await own.findings()).toEqual([])
  expect(await readableWith({ key: own.key }, own.folder)).not.toContain('Posterior')
})

test('a reviewer’s work and drafts come back with the committee’s backup, or its spare', async () => {
  const own = await atWork({ backup: scratchFolder() })
  await own.host.workspace.lock()
  rmSync(own.folder, { recursive: true })
  const [fresh, same] = [laptop(), laptop(own.home)]
  await fresh.host.workspace.select(fresh.pick(own.copy))
  for (const one of [fresh, same]) {
    await one.host.workspace.restore(one.pick(scratchFolder()))
    await one.host.workspace.unlock('R05', PASSPHRASE)
    expect([await progressOf(one), await one.host.drafts.load('note')]).toEqual([1, 'A medias'])
    await one.reopen()
    expect(scorersOn(one)).toEqual(['R05'])
    await rm(own.copy, { recursive: true, force: true, maxRetries: 5 })
  }
})

test('a forgotten passphrase is replaced by the committee, and what was submitted stays', async () => {
  const own = await atWork()
  await expect(own.host.workspace.recover('R05', own.recoveryKey, NEW)).rejects.toMatchObject(
    refusal('holders.noOwnRecoveryKey'),
  )
  await own.become('C01')
  await own.host.members.givePassphrase('R05', NEW)
  await expect(own.become('R05')).rejects.toMatchObject(refusal('workspace.wrongPassphrase'))
  expect(await progressOf(await withCopy(own.folder, 'R05', NEW))).toBe(1)
})

test('a change of roles moves a member between the two workspaces, with their work', async () => {
  const own = await atWork()
  const { members } = own.host
  const isLockedOut = async () => (await members.team()).members[1].lockedOut
  await own.become('C01')
  await members.update({ ...R05, roles: ['reviewer', 'committee'] })
  expect(await isLockedOut()).toBe(true)
  await members.givePassphrase('R05', PASSPHRASE)
  await own.become('R05')
  expect([own.session().options.folder, await progressOf(own)]).toEqual([own.folder, 1])
  const theirs = own.session().keys.credentials

  await own.become('C01')
  await members.update(R05)
  await own.write('R09', 'Posterior')
  expect(await readableWith(theirs, own.folder)).not.toContain('Posterior')
  expect(await isLockedOut()).toBe(true)
  await members.givePassphrase('R05', NEW)
  expect(await progressOf(await withCopy(own.folder, 'R05', NEW))).toBe(1)
})

test('a removed reviewer’s work stays, and they are no longer offered', async () => {
  const own = await atWork()
  await own.become('C01')
  await remove(own, 'R05')
  expect(scorersOn(own)).toEqual(['R05'])
  expect((await own.open()).members).toMatchObject([{ id: 'C01' }])
  await expect(own.become('R05')).rejects.toMatchObject(refusal('workspace.lostKey'))
})

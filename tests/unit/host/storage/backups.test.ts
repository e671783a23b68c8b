import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { CASE } from '#core/journal/kinds'
import { MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import { contentOfCase } from '#core/model/benchmark'
import { EXAMPLE, scratchFolder } from '#tests/support/benchmarks'
import { PASSPHRASE } from '#tests/support/host'
import { laptop, quickWorkspace, refusal } from '#tests/support/quick-workspace'
import { filesIn, flipByte, quickKey } from '#tests/support/storage'

const HOUR = 3_600_000
const setClock = (time) => vi.setSystemTime(new Date(time))
afterEach(() => vi.useRealTimers())

const datesOf = async ({ host }) => (await host.workspace.restorePoints()).map(({ at }) => at)
const contentsOf = (folder) =>
  ['journal', 'drafts', 'keys'].flatMap((part) =>
    filesIn(folder, part).map((path) => [path, readFileSync(path, 'latin1')]),
  )

test('a restore point opens as it was, with its drafts, and the present is not touched', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  const { workspace, drafts, transfer } = own.host
  await own.write('R01')
  await drafts.save('note', 'El párrafo que luego borré')
  await workspace.backUpNow()
  const [point] = await workspace.restorePoints()
  expect(point.drafts).toBe(1)

  await drafts.save('note', 'Otra cosa')
  await transfer.import([own.pick(EXAMPLE)], false)
  await own
    .session()
    .commit([change(MEMBER, 'R01', { id: 'R01', roles: ['author'], removed: true })])
  await workspace.backUpNow()
  const present = [own.folder, own.copy].map(contentsOf)

  await workspace.restorePoint(point.id)
  await own.reopen()
  expect(await own.open()).toMatchObject({
    earlier: { at: point.at, of: own.folder },
    findings: [],
  })
  expect(own.session().benchmark().cases).toEqual([])
  expect(await drafts.load('note')).toBe('El párrafo que luego borré')
  expect(own.session().ledger.get(MEMBER, 'R01').removed).toBe(true)
  await drafts.discard('note')
  await own.write('R02')

  await own.enter(own.folder)
  expect([own.folder, own.copy].map(contentsOf)).toEqual(present)
  expect(own.session().benchmark().cases).toHaveLength(5)
  // A point holds lengths, and no second copy of the journal.
  for (const path of filesIn(own.copy, 'restore-points'))
    expect(statSync(path).size).toBeLessThan(1000)
})

test('a damaged restore point is not offered, and the others are', async () => {
  const own = await quickWorkspace()
  await own.write('R01')
  await own.host.workspace.backUpNow()
  const [latest, ...earlier] = await own.host.workspace.restorePoints()
  flipByte(filesIn(own.session().backups.folders[0], 'restore-points').at(-1))
  expect(await own.host.workspace.restorePoints()).toEqual(earlier)
  await expect(own.host.workspace.restorePoint(latest.id)).rejects.toMatchObject(
    refusal('workspace.lostPoint'),
  )
})

test('a draft deleted from the folder by something else stays in a restore point', async () => {
  const own = await quickWorkspace()
  await own.host.drafts.save('note', 'Texto')
  await own.host.workspace.lock()
  rmSync(filesIn(own.folder, 'drafts')[0])
  await own.reopen()
  await own.session().backups.update()
  await own.host.workspace.restorePoint((await own.host.workspace.restorePoints())[0].id)
  expect(await own.host.drafts.load('note')).toBe('Texto')
})

test('points come hourly and thin with age, and a clock set back removes none', async () => {
  setClock('2030-01-01T09:00Z')
  const own = await quickWorkspace()
  const workAt = async (time) => {
    setClock(time)
    await own.host.drafts.save('note', String(time))
    await own.session().backups.update()
  }
  await workAt('2030-01-01T09:30Z')
  expect(await datesOf(own)).toEqual(['2030-01-01T09:00:00.000Z'])

  const start = Date.parse('2030-01-02T09:00Z')
  for (let day = 0; day < 40; day++)
    for (const hour of [0, 5]) await workAt(start + (day * 24 + hour) * HOUR)
  const kept = await datesOf(own)
  const perDay = (day) => kept.filter((at) => at.startsWith(day)).length
  // The last twelve hours of work, then a day each for a fortnight, then one a week.
  expect(['2030-02-10', '2030-02-05', '2030-02-04', '2030-01-28'].map(perDay)).toEqual([2, 2, 1, 1])
  expect(['2030-01-23', '2030-01-22', '2030-01-02'].map(perDay)).toEqual([1, 0, 1])
  expect(kept.length).toBeLessThan(27)

  for (let hour = 0; hour < 15; hour++) await workAt(Date.parse('2020-01-01T00:00Z') + hour * HOUR)
  expect(await datesOf(own)).toEqual(expect.arrayContaining(kept))
})

test('a clock set back is told, and reorders neither revisions, approvals nor drafts', async () => {
  setClock('2030-06-01T10:00Z')
  const own = await quickWorkspace()
  const { host } = own
  await host.transfer.import([own.pick(EXAMPLE)], false)
  const [{ key }] = own.session().benchmark().cases
  await own.write('R09', 'Primero')
  await host.authoring.comment(key, 'plant_context', 'Primero')
  await host.drafts.save('note', 'Primero')

  for (const [time, text] of [
    ['2029-01-01T00:00Z', 'Segundo'],
    ['2028-01-01T00:00Z', 'Tercero'],
  ]) {
    setClock(time)
    await own.reopen()
    await own.write('R09', text)
    await host.authoring.comment(key, 'plant_context', text)
    await host.drafts.save('note', text)
  }
  const other = await laptop().enter(own.folder)
  const inOrder = ['Primero', 'Segundo', 'Tercero']
  const { ledger } = other.session()
  expect(ledger.history(MEMBER, 'R09').map(({ body }) => body.name)).toEqual(inOrder)
  expect((await other.host.authoring.open(key)).comments.map(({ text }) => text)).toEqual(inOrder)
  expect(await other.host.drafts.load('note')).toBe('Tercero')
  expect(await other.findings()).toEqual(['clockBehind'])
  setClock('2030-06-01T11:00Z')
  expect(await other.findings()).toEqual([])
})

describe('from the first screen', () => {
  async function worked(options) {
    const own = await quickWorkspace(options)
    await own.write('R01')
    await own.host.drafts.save('note', 'A medio escribir')
    await own.host.drafts.save('done', 'Terminado')
    await own.host.workspace.backUpNow()
    await own.host.drafts.discard('done')
    await own.host.workspace.lock()
    return own
  }

  async function expectRestored(one) {
    const parent = scratchFolder()
    await one.host.workspace.restore(one.pick(parent))
    await one.host.workspace.unlock('C01', PASSPHRASE)
    expect(await one.open()).toMatchObject({ folder: join(parent, 'work'), findings: [] })
    expect(await one.written()).toEqual(['R01'])
    expect(await one.host.drafts.load('note')).toBe('A medio escribir')
    expect(await one.host.drafts.load('done')).toBeUndefined()
  }

  test('a new laptop restores from the backup’s drive, and goes on backing up there', async () => {
    const drive = scratchFolder()
    const { copy } = await worked({ backup: drive })
    const fresh = laptop()
    await fresh.host.workspace.select(fresh.pick(drive))
    expect((await fresh.host.workspace.state()).locked).toMatchObject({
      isBackup: true,
      restorable: true,
    })
    await expectRestored(fresh)
    expect((await fresh.open()).backup.folder).toBe(copy)
    expect((await datesOf(fresh)).length).toBeGreaterThan(1)
  })

  test('a vanished folder is restored with no backup chosen, and if it returns gains the later work', async () => {
    const own = await worked({})
    const away = join(scratchFolder(), 'work')
    cpSync(own.folder, away, { recursive: true })
    rmSync(own.folder, { recursive: true })
    const again = laptop(own.home)
    expect((await again.host.workspace.state()).locked).toMatchObject({
      trouble: { code: 'workspace.vanished' },
      restorable: true,
    })
    await expectRestored(again)
    await again.write('R02')

    cpSync(away, own.folder, { recursive: true })
    await again.enter(own.folder)
    expect(await again.written()).toEqual(['R01', 'R02'])
  })

  test('a restore never writes over a folder of the same name', async () => {
    const own = await worked({ backup: scratchFolder() })
    const [fresh, before] = [laptop(), contentsOf(own.folder)]
    await fresh.host.workspace.select(fresh.pick(own.copy))
    await fresh.host.workspace.restore(fresh.pick(join(own.folder, '..')))
    expect(basename((await fresh.host.workspace.state()).locked.folder)).toBe('work (2)')
    expect(contentsOf(own.folder)).toEqual(before)
  })
})

test('a backup left with an earlier passphrase does not make that one open the workspace', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  await own.host.workspace.lock()
  writeFileSync(join(own.folder, 'keys/member-C01.age'), await quickKey(own.key, 'la frase nueva'))
  await expect(own.reopen()).rejects.toMatchObject(refusal('workspace.wrongPassphrase'))
})

test('a backup drive that is away stops nothing, and catches up on its return', async () => {
  const drive = scratchFolder()
  const own = await quickWorkspace({ backup: drive })
  rmSync(drive, { recursive: true })
  await own.write('R01')
  await own.host.workspace.backUpNow()
  expect((await own.open()).backup.failure.code).toBe('disk.missing')

  cpSync(scratchFolder(), drive, { recursive: true })
  await own.host.workspace.lock()
  expect(readdirSync(drive)).toHaveLength(1)
  expect(await (await laptop().enter(own.copy)).written()).toEqual(['R01'])
})

test('backing up by hand mends a damaged backup, and never with a damaged original', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  const [[original], [copy]] = [own.folder, own.copy].map((folder) => filesIn(folder, 'journal'))
  const sound = readFileSync(original)
  for (const harmed of [copy, original]) {
    flipByte(harmed)
    await own.host.workspace.backUpNow()
    expect(readFileSync(copy)).toEqual(sound)
  }
})

test('damage to a backup is mended without anyone asking', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  await own.write('R01')
  await own.session().backups.update()
  const [path] = filesIn(own.copy, 'journal')
  const sound = readFileSync(path)
  flipByte(path)
  setClock(Date.now() + HOUR)
  await own.session().backups.update()
  expect(readFileSync(path)).toEqual(sound)
})

test('going back makes nothing more public than it is today', async () => {
  const own = await quickWorkspace()
  const { workspace, transfer, anonymizer, releases } = own.host
  await transfer.import([own.pick(EXAMPLE)], false)
  const [first, second] = own.session().benchmark().cases
  const scoring = async () =>
    (await releases.justifications(second.key, { from: 0, size: 1 })).items[0]
  await releases.setApproved(await scoring(), true)
  await anonymizer.saveTerm({ term: 'Peña Fría', kind: 'plant' })
  await anonymizer.clearWords(['quirolte', 'zarzuelo'], true)
  await workspace.backUpNow()
  const [point] = await workspace.restorePoints()

  await anonymizer.clearWords(['zarzuelo'], false)
  await anonymizer.removeTerm((await anonymizer.glossary())[0].key)
  await anonymizer.saveTerm({ term: 'Cabo Yerbal', kind: 'plant' })
  await releases.setApproved(await scoring(), false)
  await own.session().commit([change(CASE, first.key, { ...contentOfCase(first), heldOut: true })])
  await workspace.restorePoint(point.id)
  await own.reopen()
  expect((await own.open()).earlier).toBeDefined()
  expect((await anonymizer.glossary()).map(({ term }) => term)).toEqual([
    'Cabo Yerbal',
    'Peña Fría',
  ])
  expect((await anonymizer.planBundle()).leftOut.map(({ key }) => key)).toEqual([first.key])
  expect((await scoring()).approved).toBe(false)
  expect(await anonymizer.clearedWords()).toEqual(['quirolte'])
})

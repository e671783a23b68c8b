import { cpSync, existsSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MODEL_KEY } from '#core/features/judges/kinds'
import { change, randomKey } from '#core/journal/record'
import { Journal } from '#host/storage/journal'
import { writeSnapshot } from '#host/storage/snapshot'
import { scratchFolder } from '#tests/support/benchmarks'
import { readableWith } from '#tests/support/holders'
import { laptop, quickWorkspace } from '#tests/support/quick-workspace'
import { filesIn } from '#tests/support/storage'

const ORIGIN = 'https://models.example'
const SECRET = 'sk-3f9c1b7e5a2d4c6f8e0a1b3d5f7c9e2a'

/** With the workspace's key, in every file of these folders. */
async function holdsSecret({ key }, ...folders) {
  const partsOf = (folder) =>
    ['journal', 'drafts', 'secrets', 'restore-points'].filter((one) =>
      existsSync(join(folder, one)),
    )
  const texts = folders.map((folder) => readableWith({ key }, folder, partsOf(folder)))
  return (await Promise.all(texts)).map((text) => text.includes(SECRET))
}

/** As 0.1.0 stored one: in the journal, with other work before and after it. */
async function withKeyInJournal() {
  const drive = scratchFolder()
  const own = await quickWorkspace({ backup: drive })
  const journal = new Journal(own.folder, own.session().journal.seal)
  const head = { parents: [], author: 'C01', at: new Date().toISOString() }
  const member = (id) => ({ ...head, id, kind: 'member', key: id, body: { id, roles: ['author'] } })
  const key = { ...head, id: randomKey(), kind: 'model-key', key: ORIGIN, body: { secret: SECRET } }
  await journal.append([member('R01'), key])
  await journal.append([member('R02')])
  await own.reopen()
  await own.host.workspace.backUpNow()
  return { ...own, drive, copies: own.session().backups.folders }
}

test('a key is in one sealed file, which reaches other laptops and no backup, until it is deleted', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  const other = await laptop().enter(own.folder)
  await own.session().commit([change(MODEL_KEY, ORIGIN, { secret: SECRET })])
  await own.host.workspace.backUpNow()
  await other.open()
  expect(other.session().secrets.of(ORIGIN)).toBe(SECRET)
  const copies = own.session().backups.folders
  expect(await holdsSecret(own, own.folder, ...copies)).toEqual([true, false, false])

  const [file] = filesIn(own.folder, 'secrets')
  const bytes = join(scratchFolder(), 'kept')
  cpSync(file, bytes)
  await own.host.judges.forgetKey(ORIGIN)
  expect(await holdsSecret(own, own.folder)).toEqual([false])
  cpSync(bytes, file.replace('.secret', ' (conflicted copy).secret'))
  await other.open()
  expect([other.session().secrets.of(ORIGIN), filesIn(own.folder, 'secrets')]).toEqual([
    undefined,
    [],
  ])
})

test('one that 0.1.0 put in the journal leaves it, its copies and the snapshot, and nothing else does', async () => {
  const own = await withKeyInJournal()
  const { snapshotFile } = own.session().options
  const journal = new Journal(own.folder, own.session().journal.seal)
  const records = []
  await journal.readNew((some) => records.push(...some))
  await own.host.workspace.lock()
  await writeSnapshot(snapshotFile, journal.seal, { bookmark: journal.bookmark(), records })
  await own.reopen()
  expect(own.session().secrets.of(ORIGIN)).toBe(SECRET)
  expect(await holdsSecret(own, own.folder, ...own.copies)).toEqual([true, true, true])
  const sizes = filesIn(own.folder, 'journal').map((path) => [path, statSync(path).size])

  await own.host.judges.forgetKey(ORIGIN)
  expect(await holdsSecret(own, own.folder, ...own.copies)).toEqual([false, false, false])
  expect(existsSync(snapshotFile)).toBe(false)
  expect(sizes.map(([path]) => [path, readFileSync(path).length])).toEqual(sizes)

  await own.reopen()
  expect([await own.written(), await own.findings()]).toEqual([['R01', 'R02'], []])
  await own.host.workspace.restorePoint((await own.host.workspace.restorePoints())[0].id)
  expect([await own.written(), await own.findings()]).toEqual([['R01', 'R02'], []])
  expect(await holdsSecret(own, own.session().options.folder)).toEqual([false])
})

test('a backup that was away loses it on its return', async () => {
  const own = await withKeyInJournal()
  renameSync(own.drive, `${own.drive} away`)
  await own.host.judges.forgetKey(ORIGIN)
  await own.host.workspace.lock()
  renameSync(`${own.drive} away`, own.drive)
  expect([readdirSync(own.drive).length, await holdsSecret(own, own.copy)]).toEqual([1, [true]])
  await own.reopen()
  await own.host.workspace.lock()
  expect(await holdsSecret(own, own.copy)).toEqual([false])
})

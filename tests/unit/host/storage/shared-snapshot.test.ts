import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { change, defineKind } from '#core/journal/record'
import { Member } from '#core/model/member.schema'
import { latest } from '#core/model/merge'
import { Journal } from '#host/storage/journal'
import { WORTH_SHARING } from '#host/storage/shared-snapshot'
import { readSnapshot, writeSnapshot } from '#host/storage/snapshot'
import { ALL_ROLES, remove } from '#tests/support/holders'
import { PASSPHRASE } from '#tests/support/host'
import { laptop, quickWorkspace } from '#tests/support/quick-workspace'
import { filesIn, flipByte, largestSegment } from '#tests/support/storage'

const FILLER = defineKind('filler', Member, latest)

async function grow(own, count) {
  const session = own.session()
  const { size } = session.ledger
  await session.commit(
    Array.from({ length: count }, (_, at) =>
      change(FILLER, `F${size + at}`, { id: 'F01', roles: ['author'] }),
    ),
  )
  await session.close()
  return own
}

const large = async () => grow(await quickWorkspace(), WORTH_SHARING)
const sharedIn = ({ folder }) => filesIn(folder, 'snapshots')
const sizeOn = ({ session }) => session().ledger.size

/** Writes a snapshot that lacks the last record, by which its use can be told. */
async function markSnapshot(own, path, seal = own.session().journal.seal) {
  const { journal, ledger } = own.session()
  await writeSnapshot(path, seal, {
    bookmark: journal.bookmark(),
    records: ledger.since(0).slice(0, -1),
  })
}

test('a new laptop opens from it, and reads what came later from the journal', async () => {
  const own = await large()
  const [file] = sharedIn(own)
  const journal = new Journal(own.folder, own.session().journal.seal)
  expect(await readSnapshot(file, journal)).toHaveLength(sizeOn(own))
  await markSnapshot(own, file)
  await own.write('R01')
  const other = await laptop().enter(own.folder)
  expect([await other.written(), sizeOn(other)]).toEqual([['R01'], sizeOn(own) - 1])
})

test('it is replaced only once it lacks a tenth, and a small workspace or a backup has none', async () => {
  const own = await grow(await quickWorkspace(), WORTH_SHARING - 10)
  expect(existsSync(join(own.folder, 'snapshots'))).toBe(false)
  const first = sharedIn(await grow(own, 10))
  expect(first).toHaveLength(1)
  expect(sharedIn(await grow(own, 2100))).toEqual(first)
  const later = sharedIn(await grow(own, 200))
  expect([later.length, later.includes(first[0])]).toEqual([1, false])
  expect(readdirSync(own.session().options.spareFolder)).not.toContain('snapshots')
})

test('a damaged one is passed over and replaced, and none hides a damaged journal', async () => {
  const own = await large()
  const [damaged] = sharedIn(own)
  flipByte(damaged)
  const second = await laptop().enter(own.folder)
  expect([await second.findings(), sizeOn(second)]).toEqual([[], sizeOn(own)])
  await second.host.workspace.lock()
  expect(sharedIn(own).map((path) => path === damaged)).toEqual([false])

  flipByte(largestSegment(own.folder))
  expect(await (await laptop().enter(own.folder)).findings()).toEqual(['damagedJournal'])
})

test('one that a removed member could have made is not read', async () => {
  const own = await large()
  await own.host.members.add({ id: 'C02', roles: ALL_ROLES }, PASSPHRASE)
  const theirs = own.session().journal.seal.presentOnly()
  const [before] = sharedIn(own)
  await remove(own, 'C02')
  await own.write('R01')
  await own.session().close()
  const [file, ...others] = sharedIn(own)
  expect([file === before, others]).toEqual([false, []])
  expect(await readSnapshot(file, new Journal(own.folder, theirs))).toEqual([])

  await markSnapshot(own, file, theirs)
  expect(sizeOn(await laptop().enter(own.folder))).toBe(sizeOn(own))
})

import { appendFileSync, existsSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { changesFor } from '#core/journal/projection'
import { change, defineKind } from '#core/journal/record'
import { Member } from '#core/model/member.schema'
import { latest } from '#core/model/merge'
import { scoreSheet } from '#core/scoring/score-sheet'
import { Journal } from '#host/storage/journal'
import { readSnapshot } from '#host/storage/snapshot'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'
import { laptop, quickWorkspace } from '#tests/support/quick-workspace'
import { flipByte, largestSegment } from '#tests/support/storage'

const FILLER = defineKind('filler', Member, latest)

/** The example, and enough other records to be worth a snapshot. It is left locked. */
async function large() {
  const own = await quickWorkspace()
  const session = own.session()
  const { benchmark } = await readFolders(EXAMPLE)
  const filler = Array.from({ length: 2100 }, (_, at) =>
    change(FILLER, `F${at}`, { id: 'F01', roles: ['author'] }),
  )
  await session.commit([...filler, ...changesFor(session.ledger, benchmark)])
  const { snapshotFile: file } = session.options
  await own.host.workspace.lock()
  const newJournal = () => new Journal(own.folder, session.journal.seal)
  return {
    ...own,
    file,
    benchmark,
    size: session.ledger.size,
    segment: largestSegment(own.folder),
    inSnapshot: () => readSnapshot(file, newJournal()),
    async inJournal() {
      const records = []
      await newJournal().readNew((batch) => records.push(...batch))
      return records
    },
  }
}

const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]))

test('a snapshot gives the journal’s own records, and the scores that the files give', async () => {
  const own = await large()
  expect(byId(await own.inSnapshot())).toEqual(byId(await own.inJournal()))
  await own.reopen()
  const sheet = scoreSheet(own.session().benchmark())
  const ratingsOf = ({ cases }) =>
    cases
      .flatMap(({ responses }) => responses)
      .flatMap(({ key, length, ratings }) =>
        ratings.map((one) => JSON.stringify([key, length, one])),
      )
      .sort()
  expect(ratingsOf(sheet)).toHaveLength(95)
  expect(ratingsOf(sheet)).toEqual(ratingsOf(scoreSheet(own.benchmark)))
  expect(await own.findings()).toEqual([])
})

test('later work, on this laptop or another, is read after it', async () => {
  const own = await large()
  const other = await laptop().enter(own.folder)
  await other.write('R01')
  await own.reopen()
  await own.write('R02')
  await other.write('R03')
  await own.reopen()
  expect(await own.written()).toEqual(['R01', 'R02', 'R03'])
  expect(await own.inSnapshot()).toHaveLength(own.size)
})

test.each([
  ['a flipped byte', flipByte],
  ['a deleted segment', rmSync],
  ['a segment cut short', (path) => truncateSync(path, statSync(path).size - 50)],
])('it does not hide %s, so the folder is mended', async (_, harm) => {
  const own = await large()
  harm(own.segment)
  await own.reopen()
  expect(await own.findings()).toEqual(['mended'])
  await own.reopen()
  expect(Object.keys(byId(await own.inJournal()))).toHaveLength(own.size)
})

test('damage done while the workspace is open is not taken into the next snapshot', async () => {
  const own = await large()
  rmSync(own.file)
  await own.reopen()
  flipByte(own.segment)
  await own.host.workspace.lock()
  expect([existsSync(own.file), await own.inSnapshot()]).toEqual([true, []])
})

test('a torn tail after it is still told', async () => {
  const own = await large()
  appendFileSync(own.segment, readFileSync(own.segment).subarray(0, 90))
  await own.reopen()
  expect([await own.findings(), own.session().ledger.size]).toEqual([['torn'], own.size])
})

test.each([
  ['damaged', flipByte],
  ['emptied', (path) => truncateSync(path, 0)],
  ['cut after its cover', (path) => truncateSync(path, 4 + readFileSync(path).readUInt32BE(0))],
])('one that is %s is passed over, and written again', async (_, harm) => {
  const own = await large()
  harm(own.file)
  expect(await own.inSnapshot()).toEqual([])
  await own.reopen()
  expect([await own.findings(), own.session().ledger.size]).toEqual([[], own.size])
  await own.host.workspace.lock()
  expect(await own.inSnapshot()).toHaveLength(own.size)
})

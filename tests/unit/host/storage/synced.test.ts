import {
  appendFileSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MEMBER } from '#core/journal/members'
import { scratchFolder } from '#tests/support/benchmarks'
import { laptop, quickWorkspace, refusal } from '#tests/support/quick-workspace'
import { filesIn, largestSegment, quickKey } from '#tests/support/storage'

async function twoLaptops() {
  const first = await quickWorkspace()
  return [first, await laptop().enter(first.folder)]
}

const versionsOn = async ({ host, open }) => {
  await open()
  return (await host.workspace.rivalDrafts()).flatMap(({ versions }) => versions)
}

test('each laptop’s work reaches the other while both are open', async () => {
  const [first, second] = await twoLaptops()
  await Promise.all([first.write('R01'), second.write('R02')])
  await first.open()
  await second.write('R03')
  for (const one of [first, second]) {
    expect(await one.findings()).toEqual([])
    expect(await one.written()).toEqual(['R01', 'R02', 'R03'])
  }
})

test('a line that arrives in halves is read once it is whole', async () => {
  const own = await quickWorkspace()
  const elsewhere = join(scratchFolder(), 'work')
  cpSync(own.folder, elsewhere, { recursive: true })
  const other = await laptop().enter(elsewhere)
  for (const id of ['R01', 'R02']) await own.write(id)
  const bytes = readFileSync(largestSegment(own.folder))
  const arriving = join(elsewhere, 'journal', basename(largestSegment(own.folder)))

  writeFileSync(arriving, bytes.subarray(0, -60))
  expect([await other.findings(), await other.written()]).toEqual([['torn'], ['R01']])
  appendFileSync(arriving, bytes.subarray(-60))
  expect([await other.findings(), await other.written()]).toEqual([[], ['R01', 'R02']])
})

describe('drafts of one slot', () => {
  test('typed apart are both kept, each laptop shows its own, and the member chooses', async () => {
    const [first, second] = await twoLaptops()
    await first.host.drafts.save('note', 'Común')
    await second.open()
    expect(await second.host.drafts.load('note')).toBe('Común')
    await first.host.drafts.save('note', 'Común, y en la oficina')
    await second.host.drafts.save('note', 'Común, y en la planta')
    await first.reopen()
    expect(await first.host.drafts.load('note')).toBe('Común, y en la oficina')
    const versions = await versionsOn(second)
    expect(await second.host.drafts.load('note')).toBe('Común, y en la planta')
    expect(versions.map(({ here, value }) => [here, value])).toEqual([
      [false, 'Común, y en la oficina'],
      [true, 'Común, y en la planta'],
    ])

    const among = versions.map(({ id }) => id)
    await expect(
      second.host.workspace.chooseDraft('note', among[0], [among[0]]),
    ).rejects.toMatchObject(refusal('workspace.draftChanged'))
    await second.host.workspace.chooseDraft('note', among[0], among)
    for (const one of [first, second]) {
      expect(await versionsOn(one)).toEqual([])
      expect(await one.host.drafts.load('note')).toBe('Común, y en la oficina')
    }

    await second.host.workspace.restorePoint((await second.host.workspace.restorePoints())[0].id)
    expect(await versionsOn(second)).toHaveLength(2)
  })

  test('carried on from one laptop to the next are one draft', async () => {
    const [first, second] = await twoLaptops()
    for (const [at, one] of [first, second, first].entries()) {
      await one.open()
      await one.host.drafts.save('note', `${(await one.host.drafts.load('note')) ?? ''}${at}`)
    }
    expect(await versionsOn(second)).toEqual([])
    expect(await second.host.drafts.load('note')).toBe('012')
    expect(filesIn(first.folder, 'drafts')).toHaveLength(1)
  })

  test('are not replaced or discarded by a laptop that never showed them', async () => {
    const [first, second] = await twoLaptops()
    await first.host.drafts.save('note', 'Del primero')
    await second.reopen()
    await second.host.drafts.save('note', 'Del segundo')
    await second.host.drafts.discard('note')
    await first.reopen()
    expect(await first.host.drafts.load('note')).toBe('Del primero')
  })
})

test.each([
  ['Dropbox', (stem) => `${stem} (conflicted copy 2026-05-04)`],
  ['OneDrive', (stem) => `${stem}-PORTATIL`],
  ['iCloud', (stem) => `${stem} 2`],
  ['Syncthing', (stem) => `${stem}.sync-conflict-20260504-101500-ABCDEFG`],
])('conflict copies named by %s are all read, and none counts twice', async (_, renamed) => {
  const own = await quickWorkspace()
  const copyOf = (path) => path.replace(/([^/]+)(\.\w+)$/, (_, stem, end) => renamed(stem) + end)
  await own.write('R01', 'Un nombre bastante largo para que este sea el mayor de los segmentos')
  await own.host.drafts.save('note', 'Primero')
  const files = [largestSegment(own.folder), ...filesIn(own.folder, 'drafts')]
  const earlier = files.map((path) => readFileSync(path))
  await own.write('R02')
  await own.host.drafts.save('note', 'Después')
  await own.host.workspace.lock()
  // The worse way round: the later content is in the copy.
  for (const [at, path] of files.entries()) {
    renameSync(path, copyOf(path))
    writeFileSync(path, earlier[at])
  }
  renameSync(join(own.folder, 'workspace.json'), copyOf(join(own.folder, 'workspace.json')))
  const key = join(own.folder, 'keys/member-C01.age')
  copyFileSync(key, copyOf(key))
  writeFileSync(key, await quickKey(own.key, 'la del otro portátil'))

  const other = await laptop().enter(own.folder)
  expect(await other.written()).toEqual(['R01', 'R02'])
  expect(await other.host.drafts.load('note')).toBe('Después')
  expect(await other.open()).toMatchObject({ rivalDrafts: 0, members: [{ id: 'C01' }] })
  expect(await other.findings()).toEqual(['twoPassphrases', 'conflictCopies'])
  await other.host.workspace.unlock('C01', 'la del otro portátil')
})

const PLACEHOLDERS = [
  [
    'an iCloud stub',
    (path) => writeFileSync(join(dirname(path), `.${basename(path)}.icloud`), 'bplist'),
  ],
  ['an empty file', (path) => writeFileSync(path, '')],
  ['a file of zeros', (path) => writeFileSync(path, Buffer.alloc(500))],
  ['a file that cannot be read', (path) => mkdirSync(path)],
]

/** Puts a placeholder where a file was. Returns the function that downloads it. */
function evict(path, placeholder) {
  const bytes = readFileSync(path)
  rmSync(path)
  placeholder(path)
  return () => {
    for (const one of [path, join(dirname(path), `.${basename(path)}.icloud`)])
      rmSync(one, { recursive: true, force: true })
    writeFileSync(path, bytes)
  }
}

test.each(PLACEHOLDERS)('%s is waited for, and read when it arrives', async (_, placeholder) => {
  const own = await quickWorkspace()
  for (const id of ['R01', 'R02']) await own.write(id)
  await own.host.drafts.save('note', 'Texto')
  await own.host.workspace.lock()
  const other = laptop()
  for (const name of ['workspace.json', 'keys/member-C01.age']) {
    const download = evict(join(own.folder, name), placeholder)
    await expect(other.enter(own.folder)).rejects.toMatchObject(refusal('workspace.notDownloaded'))
    download()
  }

  const files = [largestSegment(own.folder), ...filesIn(own.folder, 'drafts')]
  const downloads = files.map((path) => evict(path, placeholder))
  await other.enter(own.folder)
  expect((await other.open()).findings).toMatchObject([{ kind: 'waiting', files }])
  await other.host.workspace.backUpNow()
  for (const download of downloads) download()
  expect(await other.findings()).toEqual([])
  expect(await other.written()).toEqual(['R01', 'R02'])
  expect(await other.host.drafts.load('note')).toBe('Texto')
})

test('a revision whose parent has not arrived is shown, and said to be so', async () => {
  const own = await quickWorkspace()
  await own.write('R01', 'Primero')
  await own.write('R02')
  const late = largestSegment(own.folder)
  await own.reopen()
  await own.write('R01', 'Después')
  await own.host.workspace.lock()
  const download = evict(late, () => undefined)

  const other = await laptop().enter(own.folder)
  expect(await other.findings()).toEqual(['missingParents'])
  download()
  expect(await other.findings()).toEqual([])
  expect(other.session().ledger.heads(MEMBER, 'R01')).toMatchObject([{ body: { name: 'Después' } }])
})

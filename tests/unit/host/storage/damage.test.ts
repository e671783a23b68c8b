import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '#tests/support/benchmarks'
import { PASSPHRASE } from '#tests/support/host'
import { laptop, quickWorkspace, refusal } from '#tests/support/quick-workspace'
import { filesIn, flipByte, largestSegment } from '#tests/support/storage'

const ALL = ['R01', 'R02', 'R03']

/** Three records in three lines of one segment, and a draft. It is left locked. */
async function worked(options?) {
  const own = await quickWorkspace(options)
  for (const id of ALL) await own.write(id)
  await own.host.drafts.save('note', 'A medio escribir')
  await own.host.workspace.lock()
  return { ...own, segment: largestSegment(own.folder) }
}

test('a torn tail is told once, loses nothing that was saved, and later work is kept', async () => {
  const own = await worked()
  appendFileSync(own.segment, readFileSync(own.segment).subarray(0, 90))
  await own.reopen()
  const [torn, ...others] = (await own.open()).findings
  expect([torn, others]).toMatchObject([{ kind: 'torn', files: [own.segment], seen: false }, []])
  await own.host.workspace.markSeen(torn.id)
  await own.write('R04')
  await own.reopen()
  expect(await own.written()).toEqual([...ALL, 'R04'])
  expect((await own.open()).findings).toMatchObject([{ seen: true }])
})

test.each([
  ['a flipped byte', flipByte],
  ['a deleted segment', rmSync],
  ['a segment cut short', (path) => truncateSync(path, statSync(path).size - 50)],
])('%s is mended on this laptop, though no backup was chosen', async (_, harm) => {
  const own = await worked()
  harm(own.segment)
  await own.reopen()
  expect(await own.written()).toEqual(ALL)
  expect(await own.findings()).toEqual(['mended'])
  await own.reopen()
  expect(await own.findings()).toEqual([])
  expect(await (await laptop().enter(own.folder)).written()).toEqual(ALL)
})

test('damage with no copy in reach is named, the rest opens, and the backup mends it later', async () => {
  const drive = scratchFolder()
  const { folder, segment } = await worked({ backup: drive })
  flipByte(segment)
  const other = await laptop().enter(folder)
  expect((await other.open()).findings).toMatchObject([
    { kind: 'damagedJournal', files: [segment] },
  ])
  expect(await other.written()).toEqual(['R01', 'R03'])

  await other.host.workspace.setBackupFolder(other.pick(drive))
  expect(await other.written()).toEqual(ALL)
  expect(await other.findings()).toEqual(['mended'])
})

test('damage is mended when the backup’s drive is connected, with no need to reopen', async () => {
  const drive = scratchFolder()
  const own = await worked({ backup: drive })
  for (const name of readdirSync(join(own.home, '.osmark')))
    if (name.startsWith('spare-')) rmSync(join(own.home, '.osmark', name), { recursive: true })
  flipByte(own.segment)
  renameSync(drive, `${drive} away`)
  await own.reopen()
  await own.session().backups.update()
  expect(await own.findings()).toEqual(['damagedJournal'])

  renameSync(`${drive} away`, drive)
  await own.session().backups.update()
  expect([await own.findings(), await own.written()]).toEqual([['mended'], ALL])
})

test('a flipped last line end loses nothing, even with no copy', async () => {
  const { folder, segment } = await worked()
  flipByte(segment, -1)
  expect(await (await laptop().enter(folder)).written()).toEqual(ALL)
})

test('a segment that is cut while open is not written to again, and nothing is lost', async () => {
  const own = await quickWorkspace()
  for (const id of ['R01', 'R02']) await own.write(id)
  await own.session().backups.update()
  truncateSync(largestSegment(own.folder), 40)
  await own.write('R03')
  await own.reopen()
  expect(await own.written()).toEqual(ALL)
})

test('a damaged draft comes back from a copy, never reaches one, and is named if there is none', async () => {
  const own = await worked()
  flipByte(filesIn(own.folder, 'drafts')[0])
  for (let opening = 0; opening < 2; opening++) {
    await own.reopen()
    expect(await own.host.drafts.load('note')).toBe('A medio escribir')
    expect(await own.findings()).toEqual(['mendedDraft'])
  }
  expect(await (await laptop().enter(own.folder)).findings()).toEqual(['damagedDraft'])
})

test('a deleted drafts folder comes back', async () => {
  const own = await worked()
  rmSync(join(own.folder, 'drafts'), { recursive: true })
  await own.reopen()
  expect(await own.host.drafts.load('note')).toBe('A medio escribir')
})

test.each([3, 40, 120, -3])(
  'a key file flipped at byte %i still unlocks, and is mended',
  async (at) => {
    const own = await quickWorkspace()
    const path = join(own.folder, 'keys/member-C01.age')
    const sound = readFileSync(path)
    flipByte(path, at)
    await own.host.workspace.lock()
    await expect(own.host.workspace.unlock('C01', 'otra frase')).rejects.toMatchObject(
      refusal('workspace.wrongPassphrase'),
    )
    await own.reopen()
    expect(readFileSync(path)).toEqual(sound)
  },
)

test('a key file beyond reading, with no copy, is not called a wrong passphrase', async () => {
  const { folder } = await worked()
  writeFileSync(join(folder, 'keys/member-C01.age'), 'rubbish')
  await expect(laptop().enter(folder)).rejects.toMatchObject(refusal('workspace.lostKey'))
})

test('a damaged workspace.json is restored from the first screen', async () => {
  const own = await worked()
  flipByte(join(own.folder, 'workspace.json'), 0)
  const { host, pick, written } = laptop(own.home)
  expect((await host.workspace.state()).locked).toMatchObject({
    trouble: { code: 'workspace.damagedManifest' },
    restorable: true,
  })
  await host.workspace.restore(pick(scratchFolder()))
  await host.workspace.unlock('C01', PASSPHRASE)
  expect(await written()).toEqual(ALL)
})

import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { EXAMPLE, scratchFolder } from '#tests/support/benchmarks'
import { laptop, quickWorkspace, refusal } from '#tests/support/quick-workspace'
import { smallDisk } from '#tests/support/storage'

const long = () => randomBytes(8000).toString('hex')

async function onSmallDisk(skip) {
  const disk = smallDisk(1)
  if (!disk) skip('mounting a small disk needs root')
  onTestFinished(disk.remove)
  const own = await quickWorkspace({ parent: disk.folder })
  await own.write('R01')
  await own.host.drafts.save('note', 'Antes del fallo')
  return { ...own, disk }
}

/** Moves, saves what could not be saved, and finds it all on another laptop. */
async function expectToGoOnElsewhere(own) {
  const parent = scratchFolder()
  await own.host.workspace.moveTo(own.pick(parent))
  expect(await own.open()).toMatchObject({ folder: join(parent, 'work'), trouble: undefined })
  await own.host.drafts.save('unsaved', 'Escrito durante el fallo')
  await own.write('R02')

  const other = await laptop().enter(join(parent, 'work'))
  expect(await other.written()).toEqual(['R01', 'R02'])
  expect(await other.host.drafts.load('note')).toBe('Antes del fallo')
  expect(await other.host.drafts.load('unsaved')).toBe('Escrito durante el fallo')
  expect(await other.open()).toMatchObject({ findings: [], rivalDrafts: 0 })
}

test('a full disk is named, leaves no half of anything, and work goes on once there is room', async ({
  skip,
}) => {
  const own = await onSmallDisk(skip)
  const full = { code: 'disk.full', params: { path: own.folder } }
  own.disk.fill()
  await expect(own.host.drafts.save('note', long())).rejects.toMatchObject({ reason: full })
  await expect(own.write('R09', long())).rejects.toMatchObject({ reason: full })
  await expect(own.host.transfer.import([own.pick(EXAMPLE)], false)).rejects.toMatchObject({
    reason: full,
  })
  expect((await own.open()).trouble).toMatchObject(full)

  const other = await laptop().enter(own.folder)
  expect(await other.written()).toEqual(['R01'])
  expect(await other.host.drafts.load('note')).toBe('Antes del fallo')
  expect(await other.findings()).toEqual([])

  own.disk.free()
  expect((await own.open()).trouble).toBeUndefined()
  await own.write('R02')
  await own.reopen()
  expect(await own.written()).toEqual(['R01', 'R02'])
})

test('a read-only folder opens, says so at once, and work goes on in another', async ({ skip }) => {
  const own = await onSmallDisk(skip)
  await own.host.workspace.lock()
  expect(own.disk.protect()).toBe(true)
  await own.reopen()
  expect((await own.open()).trouble.code).toBe('disk.forbidden')
  await expect(own.write('R09')).rejects.toMatchObject(refusal('disk.forbidden'))
  await expectToGoOnElsewhere(own)
})

test('a move onto a full disk changes nothing, and can be tried again', async ({ skip }) => {
  const disk = smallDisk(1)
  if (!disk) skip('mounting a small disk needs root')
  onTestFinished(disk.remove)
  const own = await quickWorkspace()
  disk.fill()
  await expect(own.host.workspace.moveTo(own.pick(disk.folder))).rejects.toMatchObject({
    code: 'ENOSPC',
  })
  expect((await own.open()).folder).toBe(own.folder)
  expect(readdirSync(disk.folder)).toEqual(['filler'])
})

test('work that no copy has yet outlives its folder', async () => {
  const own = await quickWorkspace()
  await own.write('R01')
  await own.host.drafts.save('note', 'Antes del fallo')
  rmSync(own.folder, { recursive: true })
  expect((await own.open()).trouble.code).toBe('disk.missing')
  await expect(own.host.drafts.save('unsaved', 'x')).rejects.toMatchObject(refusal('disk.missing'))
  await expectToGoOnElsewhere(own)
  expect(existsSync(own.folder)).toBe(false)
})

test('nothing is called saved while the folder is away, and it is used again on its return', async () => {
  const own = await quickWorkspace({ backup: scratchFolder() })
  await own.host.drafts.save('note', 'Texto')
  await own.host.workspace.backUpNow()
  renameSync(own.folder, `${own.folder} away`)
  await expect(own.write('R01')).rejects.toMatchObject(refusal('disk.missing'))
  await own.host.workspace.backUpNow()
  expect(await (await laptop().enter(own.copy)).host.drafts.load('note')).toBe('Texto')

  renameSync(`${own.folder} away`, own.folder)
  await own.write('R02')
  expect((await own.open()).trouble).toBeUndefined()
  await own.reopen()
  expect(await own.written()).toEqual(['R02'])
})

test('a newer version’s workspace is not opened, nor written to if it arrives while open', async () => {
  const own = await quickWorkspace()
  writeFileSync(join(own.folder, 'workspace.json'), '{"format": 3}')
  expect((await own.open()).trouble.code).toBe('workspace.newerVersion')
  await expect(own.write('R01')).rejects.toMatchObject(refusal('workspace.newerVersion'))
  await expect(own.reopen()).rejects.toMatchObject(refusal('workspace.newerVersion'))
  expect((await laptop(own.home).host.workspace.state()).locked).toMatchObject({
    trouble: { code: 'workspace.newerVersion' },
    restorable: false,
  })
})

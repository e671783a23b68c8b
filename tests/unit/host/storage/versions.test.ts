import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { change, defineKind } from '#core/journal/record'
import { Member } from '#core/model/member.schema'
import { latest } from '#core/model/merge'
import { Journal } from '#host/storage/journal'
import { committeeWith } from '#tests/support/packets'
import { quickWorkspace } from '#tests/support/quick-workspace'
import { filesIn } from '#tests/support/storage'

const NEWER = { code: 'workspace.newerVersion' }
const THIRD = defineKind('third-version', Member, latest, [
  ({ id, role }) => ({ id, roles: role }),
  ({ id, roles }) => ({ id, roles: [roles] }),
])
const TODAY = { id: 'R01', roles: ['author'] }

async function withStored(...bodies) {
  const own = await committeeWith()
  const { journal } = own.session()
  const head = { kind: THIRD.name, parents: [], author: 'C01', at: '2026-01-01T00:00:00.000Z' }
  await new Journal(journal.workspace, journal.seal).append(
    bodies.map(([version, body]) => ({
      ...head,
      id: `v${version}`,
      key: `v${version}`,
      version,
      body,
    })),
  )
  const bytes = () => filesIn(journal.workspace, 'journal').map((file) => readFileSync(file))
  return { ...own, bytes, reopen: () => own.host.workspace.unlock('C01', '') }
}

test('each record goes through the migrations that it lacks, and is not rewritten', async () => {
  const { session, bytes, reopen } = await withStored(
    [undefined, { id: 'R01', role: 'author' }],
    [2, { id: 'R01', roles: 'author' }],
  )
  await session().commit([change(THIRD, 'new', TODAY)])
  const before = bytes()
  await reopen()
  expect(
    session()
      .ledger.all(THIRD)
      .map(([, body]) => body),
  ).toEqual([TODAY, TODAY, TODAY])
  expect(bytes()).toEqual(before)
})

test('a record of a later version stops writing, and then opening', async () => {
  const { session, bytes, reopen } = await withStored([4, {}])
  const before = bytes()
  await session().catchUp()
  await expect(session().commit([change(THIRD, 'new', TODAY)])).rejects.toMatchObject(NEWER)
  await expect(reopen()).rejects.toMatchObject(NEWER)
  expect(bytes()).toEqual(before)
})

test('a workspace and its copies keep their format until the first write', async () => {
  const { host, session, reopen } = await quickWorkspace()
  const { options, backups } = session()
  await host.workspace.lock()
  const files = [options.folder, ...backups.folders].map((folder) => join(folder, 'workspace.json'))
  const formats = () => files.map((file) => JSON.parse(readFileSync(file, 'utf8')).format)
  for (const file of files) writeFileSync(file, JSON.stringify({ format: 1, ...options.manifest }))
  await reopen()
  await session().backups.update()
  expect(formats()).toEqual([1, 1])
  await host.drafts.save('note', 'Texto')
  await session().backups.update()
  expect(formats()).toEqual([2, 2])
})

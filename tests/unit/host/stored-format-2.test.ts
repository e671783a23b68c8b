import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '#tests/support/benchmarks'
import { newHost } from '#tests/support/host'

// The fixture is frozen: see its README. If it stops opening, mend the code or add a migration.
const STORED = join(import.meta.dirname, '../../fixtures/stored-4')

async function opened(name, member) {
  const [laptop, folder] = [newHost(), scratchFolder()]
  cpSync(join(STORED, name), folder, { recursive: true })
  await laptop.host.workspace.select(laptop.pick(folder))
  await laptop.host.workspace.unlock(member, '')
  return laptop
}

test('a workspace that two laptops wrote opens with one set of cases, and its conflict', async () => {
  const { host, context } = await opened('committee', 'C01')
  const { cases, editions } = context.session().benchmark()
  expect(cases.map(({ responses }) => responses.length)).toEqual([4, 4, 4, 4, 4])
  expect(editions.map(({ version }) => version)).toEqual(['v1.0', 'v1.1'])
  expect(await host.conflicts.list()).toMatchObject([
    { key: 'R09', differences: [{ path: ['name'], values: ['Ana', 'Berto'] }] },
  ])
})

test('its packet brings the member their task', async () => {
  const { host, pick } = await opened('member', 'R07')
  expect(await host.packets.open(pick(join(STORED, 'to-member.osmark')))).toMatchObject({
    outcome: 'taken',
    tally: { tasks: 1, cases: 1 },
  })
})

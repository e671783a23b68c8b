import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { enter } from '#host/features/workspace/lifecycle'
import { newHost } from '#tests/support/host'
import { committeeWith, invited } from '#tests/support/packets'

test('the folder of the last file to e-mail is offered again, after a restart too, until it has gone', async () => {
  const committee = await committeeWith()
  const offered = async ({ host }) => (await host.packets.overview()).mailFolder
  expect(await offered(committee)).toBeUndefined()
  await invited(committee, 'R02')

  const { folder, key } = committee.session().options
  const restarted = newHost(committee.home)
  await enter(restarted.context, folder, key, 'C01')
  const [packet] = await restarted.host.packets.save(['R02'], await offered(restarted))
  expect(dirname(packet)).toBe(committee.mail)

  rmSync(committee.mail, { recursive: true })
  expect(await offered(restarted)).toBeUndefined()
})

import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { newHost } from './host'
import { committeeWith, withMail } from './packets'
import { syncFolders } from './storage'

/** C01 and C02, each with a copy of one workspace. They hear of each other only at `sync`. */
export async function twoLaptops(...imported) {
  const a = await committeeWith(...imported)
  await a.host.members.add({ id: 'C02', roles: ['author', 'reviewer', 'committee'] }, '')
  const other = newHost()
  const folders = [a, other].map(({ home }) => join(home, 'work'))
  cpSync(folders[0], folders[1], { recursive: true })
  await other.host.workspace.select(other.pick(folders[1]))
  await other.host.workspace.unlock('C02', '')
  const b = withMail(other, 'C02')
  async function sync() {
    syncFolders(folders[0], folders[1])
    for (const { session } of [a, b]) await session().catchUp()
  }
  return { a, b, sync }
}

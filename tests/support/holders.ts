import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Keyring } from '#host/storage/keyring'
import { Seal } from '#host/storage/seal'
import { WorkspaceKeys } from '#host/storage/workspace-keys'
import { scratchFolder } from './benchmarks'
import { PASSPHRASE, workspaceHost } from './host'
import { laptop } from './quick-workspace'
import { filesIn, syncFolders } from './storage'

export const ALL_ROLES = ['author', 'reviewer', 'committee']

/** A member at a laptop of their own, with a copy of a workspace's folder. */
export async function withCopy(source, id, passphrase = PASSPHRASE) {
  const [one, folder] = [laptop(), join(scratchFolder(), 'work')]
  cpSync(source, folder, { recursive: true })
  await one.host.workspace.select(one.pick(folder))
  await one.host.workspace.unlock(id, passphrase)
  return { ...one, folder }
}

/** C01, C02 and so on, each with a copy of one workspace. */
export async function committeeOf(count) {
  const first = await workspaceHost()
  const ids = Array.from({ length: count }, (_, at) => `C0${at + 1}`)
  for (const id of ids.slice(1)) await first.host.members.add({ id, roles: ALL_ROLES }, PASSPHRASE)
  const laptops = []
  for (const id of ids) laptops.push(await withCopy(first.folder, id))
  return Object.assign(laptops, { recoveryKey: first.recoveryKey })
}

/** Carries files between the laptops, and what they write on hearing of each other. */
export async function sync(...laptops) {
  for (let round = 0; round < 2; round++) {
    for (const a of laptops) for (const b of laptops) syncFolders(a.folder, b.folder)
    for (const one of laptops) await one.open()
  }
}

export async function remove({ host }, id) {
  const member = (await host.members.team()).members.find((one) => one.id === id)
  await host.members.update({ ...member, removed: true })
}

/** All the text that these credentials open in a folder, whatever the app would say of them. */
export async function readableWith(credentials, folder, parts = ['journal', 'drafts']) {
  const { seal } = await WorkspaceKeys.open(folder, [], credentials)
  const first = await Seal.of(credentials.key)
  const lines = parts
    .flatMap((part) => filesIn(folder, part))
    .flatMap((path) => readFileSync(path, 'latin1').split('\n'))
  const read = lines.map(async (line) => (await seal.decrypt(line)) ?? first.decrypt(line))
  return JSON.stringify(await Promise.all(read))
}

export const credentialsOf = (folder, id, passphrase = PASSPHRASE) =>
  new Keyring(folder).unlock(id, passphrase)

/** Who made each scoring that an open workspace holds. */
export const scorersOn = ({ context }) =>
  context
    .session()
    .benchmark()
    .cases.flatMap(({ responses }) => responses.flatMap(({ scorings }) => scorings))
    .map(({ form }) => form.reviewer_id)
    .sort()

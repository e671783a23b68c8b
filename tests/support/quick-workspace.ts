import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generateX25519Identity } from 'age-encryption'
import { MEMBER } from '#core/journal/members'
import { change, randomKey } from '#core/journal/record'
import { found } from '#host/features/workspace/lifecycle'
import { Keyring } from '#host/storage/keyring'
import { buildWorkspace } from '#host/storage/manifest'
import { newWorkspaceKey } from '#host/storage/seal'
import { scratchFolder } from './benchmarks'
import { newHost, PASSPHRASE } from './host'
import { quickKey } from './storage'

/** A laptop, with what storage tests ask of it. Pass `home` to start one again. */
export function laptop(home?) {
  const made = newHost(home)
  const { host, context, pick } = made
  const open = async () => (await host.workspace.state()).open
  return {
    ...made,
    open,
    session: () => context.session(),
    findings: async () => (await open()).findings.map(({ kind }) => kind),
    /** One record, in a line of its own. */
    write: (id, name?) =>
      context.session().commit([change(MEMBER, id, { id, name, roles: ['author'] })]),
    written: async () => (await host.members.team()).members.map(({ id }) => id).slice(1),
    reopen: () => host.workspace.unlock('C01', PASSPHRASE),
    async enter(folder) {
      await host.workspace.select(pick(folder))
      await host.workspace.unlock('C01', PASSPHRASE)
      return this
    },
  }
}

/** A workspace with a passphrase and a recovery key as 0.1.0 made them, open as C01. */
export async function quickWorkspace({ parent = scratchFolder(), backup = undefined } = {}) {
  const first = laptop()
  const [folder, key, manifest] = [join(parent, 'work'), newWorkspaceKey(), { id: randomKey() }]
  const changes = [change(MEMBER, 'C01', { id: 'C01', roles: ['author', 'reviewer', 'committee'] })]
  const recoveryKey = await buildWorkspace(folder, manifest, async () => {
    writeFileSync(join(folder, 'keys/member-C01.age'), await quickKey(key, PASSPHRASE))
    await found(first.context, { folder, memberId: 'C01', changes }, manifest, key)
    const identity = await generateX25519Identity()
    await new Keyring(folder).setRecoveryKey(identity, key)
    return identity
  })
  await first.enter(folder)
  if (backup) await first.host.workspace.setBackupFolder(first.pick(backup))
  await first.session().backups.update()
  return { ...first, folder, key, recoveryKey, copy: (await first.open()).backup.folder }
}

export const refusal = (code) => ({ code })

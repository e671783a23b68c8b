import type { HostContext } from './context'
import { Keyring } from './keyring'
import type { Session } from './session'

// A new recovery key waits in this laptop's settings, sealed, until its member says that they have
// kept it. It is not in the workspace, whose backups would hold it for good.

/** With no key, forgets the one that waited. On a full disk it holds for this launch. */
export async function setUnkeptKey(
  { settings }: HostContext,
  { options: { folder, manifest, memberId }, keys }: Session,
  recoveryKey?: string,
): Promise<void> {
  const sealed = recoveryKey && (await keys.seal.encrypt(recoveryKey))
  const unkeptKey = sealed ? { member: memberId, sealed } : undefined
  await settings.remember(folder, manifest.id, { unkeptKey }).catch(() => undefined)
}

export async function unkeptKeyOf(
  { settings }: HostContext,
  { options: { folder, memberId }, keys }: Session,
): Promise<string | undefined> {
  const unkept = settings.workspace(folder)?.unkeptKey
  if (unkept?.member !== memberId) return undefined
  const recoveryKey = String(await keys.seal.decrypt(unkept.sealed))
  // It may have been replaced on another laptop since.
  return new Keyring(folder).recover(recoveryKey).then(
    () => recoveryKey,
    () => undefined,
  )
}

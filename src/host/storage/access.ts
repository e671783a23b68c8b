import { generateX25519Identity } from 'age-encryption'
import { accessPhrases } from '#core/features/access/access.phrases'
import { canLetIn, withoutGrant } from '#core/features/access/entitlement'
import { FIRST_KEY, RECOVERY_HOLDER } from '#core/features/access/holders'
import { Refusal } from '#core/lib/text/problem'
import { granteeOf } from './identity'
import { Keyring } from './keyring'
import type { Session } from './session'

// The ways in which a holder is made or replaced. Each writes a generation and a key file, in the
// order that leaves a way in if it is cut short between them.

const keyringOf = ({ options }: Session) => new Keyring(options.folder)

/** Makes a holder of a member whose key file has only the first key. `file` is the one that opened. */
export async function enrol(session: Session, passphrase: string, file?: string): Promise<void> {
  const { keys, options } = session
  if (keys.isMidChange) return replaceOwn(session)
  if (keys.place !== 'unlisted') return
  const [held] = keys.credentials.identities
  const identity = held ?? (await generateX25519Identity())
  await grant(session, options.memberId, identity)
  if (held) return
  const credentials = { key: keys.credentials.key, identities: [identity] }
  await keyringOf(session).setPassphrase(options.memberId, passphrase, credentials, file)
  keys.actAs([identity])
}

/** Later work goes under a key that the earlier passphrase does not give. */
export async function changePassphrase(session: Session, passphrase: string): Promise<void> {
  const { keys, options } = session
  if (!keys.holders.hasRotated && !canLetIn(await session.standing()))
    throw new Refusal(accessPhrases.committeeFirst)
  const { key, identities: earlier } = keys.credentials
  const identities = [await generateX25519Identity(), ...earlier]
  await keyringOf(session).setPassphrase(options.memberId, passphrase, { key, identities })
  keys.actAs(identities)
  await replaceOwn(session)
}

async function replaceOwn(session: Session) {
  const { keys, options } = session
  const [identity = ''] = keys.credentials.identities
  await grant(session, options.memberId, identity, () => keys.holders.signersOf(options.memberId))
}

/**
 * For a member who is new, or has no passphrase that works. A forgotten one is ended too, unless a
 * new key would shut out someone else. Returns their identity.
 */
export async function givePassphrase(
  session: Session,
  member: string,
  passphrase: string,
): Promise<string> {
  const { keys } = session
  const identity = await generateX25519Identity()
  const others = withoutGrant(await session.standing()).filter((id) => id !== member)
  const hasRecovery = keys.holders.signersOf(RECOVERY_HOLDER).length > 0
  const mayEnd = keys.holders.hasRotated || (hasRecovery && others.length === 0)
  await grant(session, member, identity, () => (mayEnd ? keys.holders.signersOf(member) : []))
  const credentials = { key: keys.credentials.key, identities: [identity] }
  await keyringOf(session).setPassphrase(member, passphrase, credentials)
  return identity
}

/** For a session that the recovery key opened, or that it let go on behind a locked screen. */
export async function recoverPassphrase(
  session: Session,
  recoveryKey: string,
  passphrase: string,
): Promise<void> {
  const { keys, options } = session
  const isHolder = keys.holders.signersOf(RECOVERY_HOLDER).length > 0
  if (!isHolder) await grant(session, RECOVERY_HOLDER, recoveryKey)
  keys.actAs([recoveryKey])
  keys.actAs([await givePassphrase(session, options.memberId, passphrase)])
}

/** Later work goes under a key that the earlier recovery key does not give, unless this `isFirst`. */
export async function newRecoveryKey(session: Session, { isFirst = false } = {}): Promise<string> {
  const { keys } = session
  const identity = await generateX25519Identity()
  await grant(session, RECOVERY_HOLDER, identity, () =>
    isFirst ? [] : [FIRST_KEY, ...keys.holders.signersOf(RECOVERY_HOLDER)],
  )
  await keyringOf(session).setRecoveryKey(identity, keys.credentials.key)
  return identity
}

async function grant(session: Session, holder: string, identity: string, end = (): string[] => []) {
  const to = await granteeOf(holder, identity)
  await session.changeKeys(() => ({
    grant: [to],
    end: end().filter((signer) => signer !== to.signer),
  }))
}

import { existsSync } from 'node:fs'
import { accessPhrases } from '#core/features/access/access.phrases'
import { onlyReviews } from '#core/features/access/entitlement'
import { hasJoined } from '#core/journal/links'
import { Refusal } from '#core/lib/text/problem'
import { enrol, recoverPassphrase } from '#host/storage/access'
import { copiesIn } from '#host/storage/backups'
import type { HostContext } from '#host/storage/context'
import { RECOVERY } from '#host/storage/key-files'
import { Keyring } from '#host/storage/keyring'
import { readManifest } from '#host/storage/manifest'
import { ownFoldersIn } from '#host/storage/own-workspaces'
import { KEYS, pathIn } from '#host/storage/parts'
import { backupFoldersOf } from '#host/storage/places'
import { keyFrom } from '#host/storage/seal'
import type { Session } from '#host/storage/session'
import type { Credentials } from '#host/storage/workspace-keys'
import { enter } from './lifecycle'
import type { Reviewers } from './reviewers'

/** Takes a member from the folder that they picked into the workspace that is theirs to open. */
export class Unlocking {
  constructor(
    private readonly context: HostContext,
    private readonly reviewers: Reviewers,
  ) {}

  async unlock(picked: string, memberId: string, passphrase: string): Promise<void> {
    const { folder, manifest, keyring } = await this.doorOf(picked, memberId)
    if (manifest.openKey)
      return void (await this.admit(folder, { key: keyFrom(manifest.openKey) }, memberId))
    const unlocked = await keyring.unlock(memberId, passphrase)
    const session = await this.admit(folder, unlocked, memberId)
    // A folder that takes no writes still opens, and the next unlocking tries again.
    const ignore = () => undefined
    if (mustMoveOut(session)) await this.reviewers.moveOut(session, passphrase).catch(ignore)
    else await enrol(session, passphrase, unlocked.file).catch(ignore)
    await this.arrive(picked, session, passphrase)
  }

  async recover(
    picked: string,
    memberId: string,
    typed: string,
    passphrase: string,
  ): Promise<void> {
    const { folder, keyring } = await this.doorOf(picked, memberId)
    if (folder !== picked && !existsSync(pathIn(folder, KEYS, RECOVERY)))
      throw new Refusal(accessPhrases.noOwnRecoveryKey)
    const credentials = await keyring.recover(typed)
    const session = await this.admit(folder, credentials, memberId)
    if (mustMoveOut(session)) await this.reviewers.moveOut(session, passphrase)
    else await recoverPassphrase(session, credentials.identities[0] as string, passphrase)
    await session.backups.update()
    await this.arrive(picked, session, passphrase)
  }

  private async doorOf(picked: string, memberId: string) {
    const folder = (await ownFoldersIn(picked)).get(memberId) ?? picked
    // The first screen offers the committee's folder, and a reviewer's copies are inside its copies.
    if (folder !== picked) {
      const { id } = await readManifest(picked)
      await this.context.settings.remember(picked, id).catch(() => undefined)
    }
    const manifest = await readManifest(folder)
    const copies = copiesIn(backupFoldersOf(this.context, folder, manifest))
    return { folder, manifest, keyring: new Keyring(folder, copies) }
  }

  /** The member whose screen locked finds their session, and its runs, as they left them. */
  private async admit(folder: string, { key, identities }: Credentials, memberId: string) {
    const { context } = this
    const waiting = context.screenLocked ? context.current : undefined
    await waiting?.keys.readNew()
    const isTheirs = waiting?.options.memberId === memberId && waiting.options.folder === folder
    if (!isTheirs || waiting.keys.place === 'out')
      return enter(context, folder, key, memberId, identities)
    context.screenLocked = false
    return waiting
  }

  private async arrive(picked: string, session: Session, passphrase: string) {
    const { folder, memberId } = session.options
    if (folder === picked && (await ownFoldersIn(picked)).has(memberId))
      return this.unlock(picked, memberId, passphrase)
    await this.reviewers.postOf(session).carry({ send: false })
    session.backups.schedule()
  }
}

const mustMoveOut = ({ ledger, member }: Session) => onlyReviews(member) && !hasJoined(ledger)

import { assignmentsToCarry } from '#core/features/access/carried-work'
import { onlyReviews } from '#core/features/access/entitlement'
import { spokenPhrase } from '#core/features/packets/phrase'
import type { Link } from '#core/journal/link.schema'
import { COMMITTEE, LINK } from '#core/journal/links'
import { MEMBER } from '#core/journal/members'
import { change, randomKey } from '#core/journal/record'
import type { Member } from '#core/model/member.schema'
import { acceptance, cardOf, confirm, invite, takeCard } from '#host/features/packets/pairing'
import { found } from '#host/features/workspace/lifecycle'
import { enrol, givePassphrase } from '#host/storage/access'
import type { HostContext } from '#host/storage/context'
import { DraftFiles } from '#host/storage/draft-files'
import { Keyring } from '#host/storage/keyring'
import { buildWorkspace } from '#host/storage/manifest'
import { ownFolderIn } from '#host/storage/own-workspaces'
import { newWorkspaceKey } from '#host/storage/seal'
import type { Session } from '#host/storage/session'
import { postOf } from './post'

/** Gives a member, new or not, a passphrase to the workspace that their roles call for. */
export async function admitMember(
  context: HostContext,
  session: Session,
  member: Member,
  passphrase: string,
): Promise<void> {
  const { id, ownWorkspace } = member
  // What they submitted must be in before their packet keys end.
  await postOf(session).carry({ send: false })
  if (onlyReviews(member)) return giveOwnWorkspace(context, session, member, passphrase)
  await givePassphrase(session, id, passphrase)
  if (!session.ledger.get(MEMBER, id)) await session.commit([change(MEMBER, id, member)])
  if (!ownWorkspace) return
  await session.commit([
    change(MEMBER, id, { ...member, ownWorkspace: undefined }),
    change(LINK, id, null),
  ])
  await postOf(session).carry({ send: false })
}

/**
 * Makes a reviewer's own workspace, paired with the committee's, and moves their work to it. Their
 * key file in the committee's goes last, so an attempt that is cut short can be made again.
 */
export async function giveOwnWorkspace(
  context: HostContext,
  session: Session,
  member: Member,
  passphrase: string,
): Promise<void> {
  const { ledger, options, keys } = session
  const { id, roles } = member
  const ownWorkspace = `${id}-${randomKey().slice(0, 8)}`
  const shared = new DraftFiles(options.folder, keys.seal, { member: id, device: options.device })
  await shared.readNew(session.backups.folders)
  const drafts = [...shared.files.values()].flatMap(({ draft }) => draft ?? [])
  const slots = drafts.map(({ slot }) => slot)
  await session.commit([
    change(MEMBER, id, { ...member, ownWorkspace }),
    ...assignmentsToCarry(session.benchmark(), { ledger, member }, slots),
  ])

  const [folder, manifest] = [ownFolderIn(options.folder, ownWorkspace), { id: randomKey() }]
  const invitation = await invite(session, id, true)
  const changes = [change(MEMBER, id, { id, roles }), ...(await acceptance(invitation))]
  await buildWorkspace(folder, manifest, async () => {
    const own = await found(context, { folder, memberId: id, changes }, manifest, newWorkspaceKey())
    await enrol(own, passphrase)
    await pair(session, own)
    for (const draft of drafts) await own.drafts.stored.write(randomKey(), draft)
  })
  await postOf(session).carry()
  await session.backups.update()
  await shared.removeWhere(() => true)
  await new Keyring(options.folder).revoke(id)
}

/** Both ends' keys were made in this process, so there is nobody to hear the words. */
async function pair(committee: Session, own: Session) {
  const { id } = own.member
  const link = own.ledger.get(LINK, COMMITTEE) as Link
  await takeCard(committee, committee.ledger.get(LINK, id) as Link, cardOf(link))
  await confirm(committee, id, spokenPhrase(link).en)
  await confirm(own, COMMITTEE, spokenPhrase(link).en)
}

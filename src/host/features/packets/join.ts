import { existsSync } from 'node:fs'
import { packetPhrases as phrases } from '#core/features/packets/packets.phrases'
import { COMMITTEE } from '#core/journal/links'
import { checkPassphrase, MEMBER } from '#core/journal/members'
import { change } from '#core/journal/record'
import { Refusal } from '#core/lib/text/problem'
import type { Attachment, Destination, Joining } from '#host/contract/packets'
import { createWorkspace } from '#host/features/workspace/lifecycle'
import type { HostContext } from '#host/storage/context'
import { workspaceFolderIn } from '#host/storage/places'
import { envelopeAt, handedOver } from './inbox'
import { acceptance } from './pairing'

export function inspect(context: HostContext, file: Attachment): Destination {
  const envelope = envelopeAt(handedOver(context, file))
  const { team, to } = envelope
  const known = context.settings.values.workspaces.filter(({ id, joined }) =>
    to === COMMITTEE ? id === team : joined?.team === team && joined.member === to,
  )
  const folder = known.find((workspace) => existsSync(workspace.folder))?.folder
  if (envelope.osmark === 'invitation')
    return {
      folder,
      invitation: { teamName: envelope.teamName, member: to, roles: envelope.roles },
    }
  if (!folder) throw new Refusal(phrases.noWorkspace, { to })
  return { folder }
}

/** Creates a member's own workspace from an invitation. Returns its recovery key. */
export async function join(context: HostContext, joining: Joining): Promise<string> {
  const { parent, name, passphrase, backupFolder } = joining
  checkPassphrase(passphrase)
  const invitation = envelopeAt(handedOver(context, joining.invitation))
  if (invitation.osmark !== 'invitation')
    throw new Refusal(phrases.noWorkspace, { to: invitation.to })
  const { to: id, roles } = invitation
  const founding = {
    folder: workspaceFolderIn(context.picked(parent), name),
    memberId: id,
    changes: [change(MEMBER, id, { id, roles }), ...(await acceptance(invitation))],
    backupParent: backupFolder && context.picked(backupFolder),
  }
  return createWorkspace(context, founding, passphrase)
}

import { existsSync } from 'node:fs'
import { packetPhrases as phrases } from '#core/features/packets/packets.phrases'
import { COMMITTEE } from '#core/journal/links'
import { checkPassphrase } from '#core/journal/members'
import { Refusal } from '#core/lib/text/problem'
import type { Attachment, Destination, Joining } from '#host/contract/packets'
import { createWorkspace } from '#host/features/workspace/lifecycle'
import type { HostContext } from '#host/storage/context'
import { workspaceFolderIn } from '#host/storage/places'
import { envelopeAt, handedOver } from './inbox'
import { firstChanges } from './pairing'

export function inspect(context: HostContext, file: Attachment): Destination {
  const envelope = envelopeAt(handedOver(context, file))
  const { team, to } = envelope
  const known = context.settings.values.workspaces.filter(({ id, team: own = id, joined }) =>
    to === COMMITTEE ? !joined && own === team : joined?.team === team && joined.member === to,
  )
  const isPaired = ({ joined }: (typeof known)[number]) =>
    Number(joined?.pairing === envelope.pairing)
  // A change of role to or from the committee starts another workspace.
  const fits = ({ joined }: (typeof known)[number]) =>
    envelope.osmark !== 'invitation' ||
    envelope.roles.includes('committee') === !!joined?.asCommittee
  const folder = known
    .sort((a, b) => isPaired(b) - isPaired(a))
    .find((one) => fits(one) && existsSync(one.folder))?.folder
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
  const founding = {
    folder: workspaceFolderIn(context.picked(parent), name),
    memberId: invitation.to,
    changes: await firstChanges(invitation),
    backupParent: backupFolder && context.picked(backupFolder),
  }
  return createWorkspace(context, founding, passphrase)
}

import { accessPhrases } from '#core/features/access/access.phrases'
import { isLockedOut, worksHere } from '#core/features/access/entitlement'
import { makersOf } from '#core/features/grading/assignment/eligibility'
import { barredTasks } from '#core/features/grading/assignment/barred'
import {
  checkPassphrase,
  hasRole,
  humanRatersOf,
  MEMBER,
  memberChange,
  membersOf,
  nextMemberId,
} from '#core/journal/members'
import { Refusal } from '#core/lib/text/problem'
import { teamPhrases } from '#core/model/team.phrases'
import type { MembersApi } from '#host/contract/members'
import { refuseIfRemote } from '#host/features/packets/pairing'
import { admitMember } from '#host/features/reviewers/own-workspace'
import { postOf } from '#host/features/reviewers/post'
import { rememberNames } from '#host/features/workspace/lifecycle'
import { keepRecoverable } from '#host/features/workspace/safekeeping'
import type { HostContext } from '#host/storage/context'
import { Keyring } from '#host/storage/keyring'
import { ownFoldersIn } from '#host/storage/own-workspaces'
import { assigningService } from './assigning'

export function membersService(context: HostContext): MembersApi {
  return {
    ...assigningService(context),

    async team() {
      const session = context.session()
      const { folder, manifest } = session.options
      const [standing, own] = [await session.standing(), await ownFoldersIn(folder)]
      const members = membersOf(session.ledger)
      const ofCommittee = hasRole(session.member, 'committee')
      const knows = (id: string) => ofCommittee || id === session.member.id
      return {
        members: members.map((member) => ({
          ...member,
          ...(!knows(member.id) && { name: undefined, conflicts: undefined }),
          local:
            !!manifest.openKey || standing.withKeyFile.includes(member.id) || own.has(member.id),
          lockedOut: !manifest.openKey && isLockedOut(standing, member, own.has(member.id)),
        })),
        makers: ofCommittee ? makersOf(session.benchmark()) : [],
        nextId: nextMemberId(
          new Set([...members.map(({ id }) => id), ...humanRatersOf(session.benchmark())]),
        ),
      }
    },

    async add(member, passphrase) {
      const session = context.session('committee')
      const { manifest } = session.options
      const added = memberChange(session.ledger, member)
      if (session.ledger.get(MEMBER, member.id))
        throw new Refusal(teamPhrases.idTaken, { id: member.id })
      refuseIfRemote(session)
      if (passphrase !== undefined && !manifest.openKey) {
        checkPassphrase(passphrase)
        await admitMember(context, session, member, passphrase)
      }
      if (!session.ledger.get(MEMBER, member.id)) await session.commit([added])
      await rememberNames(context, session)
    },

    async update({ id, name, roles, families, conflicts, removed }) {
      const session = context.session('committee')
      // What a reviewer has submitted must be in before it can be refused.
      await postOf(session).carry({ send: false })
      const held = session.ledger.get(MEMBER, id)
      if (!held) throw new Refusal(teamPhrases.noSuchMember, { id })
      const member = { ...held, name, roles, families, conflicts, removed }
      const revised = memberChange(session.ledger, member)
      const barred = barredTasks(session.benchmark(), session.ledger, member)
      await session.commit([revised, ...barred])
      if (removed) await new Keyring(session.options.folder).revoke(id)
      await postOf(session).carry({ send: false })
      await keepRecoverable(context, session)
      await rememberNames(context, session)
      return barred.length
    },

    async givePassphrase(id, passphrase) {
      const session = context.session('committee')
      const member = session.ledger.get(MEMBER, id)
      if (!member || member.removed) throw new Refusal(teamPhrases.noSuchMember, { id })
      if (id === session.member.id || session.options.manifest.openKey)
        throw new Refusal(teamPhrases.notAllowed)
      if (!worksHere(await session.standing(), member))
        throw new Refusal(accessPhrases.worksElsewhere, { id })
      checkPassphrase(passphrase)
      await admitMember(context, session, member, passphrase)
      await session.backups.update()
      await rememberNames(context, session)
    },
  }
}

import { Ledger } from '#core/journal/ledger'
import { hasJoined, LINK } from '#core/journal/links'
import { hasRole, MEMBER, membersOf } from '#core/journal/members'
import type { JournalRecord } from '#core/journal/record'
import type { Member } from '#core/model/member.schema'
import { FIRST_KEY, RECOVERY_HOLDER, type Holders } from './holders'

/** What decides who keeps a workspace's keys. */
export interface Standing {
  ledger: Ledger
  holders: Holders
  /** The members who have a key file. One from before there were holders gives the first key. */
  withKeyFile: string[]
}

/** Such a member is given no key to the committee's records. */
export const onlyReviews = (member: Member): boolean => !hasRole(member, 'author', 'committee')

/**
 * What must be ended before `writer` writes `records`. A new key shuts out every key file and
 * recovery key that has only the first one, so while there are such, only a removal that matters
 * brings one, and only if someone of the committee is left to let the others in again.
 */
export function endingsDue(standing: Standing, writer: string, records: JournalRecord[]): string[] {
  const { ledger, holders, withKeyFile } = standing
  const team = teamAfter(ledger, records)
  const isWhole = holders.hasRotated || !hasFirstKeyOnly(standing)
  if (!isWhole && !canLetIn(standing)) return []
  return membersOf(team).flatMap((member) => {
    const { id, removed } = member
    if (id === writer) return []
    // Roles that two laptops changed are the fewest only until a person chooses.
    const isDemoted = onlyReviews(member) && !hasJoined(ledger) && !team.isUnsettled(MEMBER, id)
    if (!removed) return isDemoted ? holders.knownTo(id) : []
    const matters = isWhole || withKeyFile.includes(id) || holders.signersOf(id).length > 0
    const removal = `${id} ${team.current(MEMBER, id)?.id}`
    return matters ? [...holders.knownTo(id), removal] : []
  })
}

/** The members whose key file lacks the present key, or would lack the next. */
export function withoutGrant({ ledger, holders, withKeyFile }: Standing): string[] {
  return withKeyFile.filter((id) => isPresent(ledger.get(MEMBER, id)) && !holders.signersOf(id)[0])
}

/** Whether a member unlocks this folder, or could be given a passphrase to. */
export function worksHere({ ledger, withKeyFile }: Standing, member: Member): boolean {
  const { id, ownWorkspace } = member
  return (
    withKeyFile.includes(id) || (!hasJoined(ledger) && !!(ownWorkspace ?? !ledger.get(LINK, id)))
  )
}

/** Whether they can get in only once the committee gives them a passphrase. */
export function isLockedOut(standing: Standing, member: Member, hasOwnFolder: boolean): boolean {
  const { holders, withKeyFile } = standing
  if (member.removed || !worksHere(standing, member)) return false
  if (hasOwnFolder) return hasRole(member, 'committee')
  return (
    !withKeyFile.includes(member.id) || (holders.hasRotated && !holders.signersOf(member.id)[0])
  )
}

/** Whether someone who runs the workspace will have the next key. */
export function canLetIn({ ledger, holders }: Standing): boolean {
  const isOfCommittee = (member?: Member) => isPresent(member) && hasRole(member, 'committee')
  return (
    hasJoined(ledger) ||
    holders.present.some((one) => isOfCommittee(ledger.get(MEMBER, one.holder)))
  )
}

/** Those who shared the workspace before there were holders, no longer do, and still have its key. */
export function formerHolders({ ledger, holders }: Standing): string[] {
  const beganWithHolders = holders.present.some(
    ({ holder, by }) => holder === RECOVERY_HOLDER && by !== FIRST_KEY,
  )
  if (holders.hasRotated || beganWithHolders || hasJoined(ledger)) return []
  const hasWritten = (id: string) => ledger.since(0).some(({ author }) => author === id)
  return membersOf(ledger).flatMap(({ id, removed, ownWorkspace }) => {
    const hadKey = ownWorkspace
      ? !ledger.history(MEMBER, id)[0]?.body?.ownWorkspace
      : removed && ledger.history(LINK, id).length === 0 && hasWritten(id)
    return hadKey ? id : []
  })
}

function hasFirstKeyOnly(standing: Standing) {
  return !standing.holders.signersOf(RECOVERY_HOLDER)[0] || withoutGrant(standing).length > 0
}

const isPresent = (member?: Member): member is Member => !!member && !member.removed

/** A ledger whose members are as they will be once these records are in. */
function teamAfter(ledger: Ledger, records: JournalRecord[]): Ledger {
  const arriving = records.filter(({ kind }) => kind === MEMBER.name)
  if (arriving.length === 0) return ledger
  const team = new Ledger(ledger.shipped)
  team.add([...membersOf(ledger).flatMap(({ id }) => ledger.history(MEMBER, id)), ...arriving])
  return team
}

import { oncePerObject } from '#core/lib/collections'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { Member, type Role } from '#core/model/member.schema'
import { asSet, byField, ifBothChanged, latest, meanwhile, saferSet } from '#core/model/merge'
import { ARBITER_SUFFIX } from '#core/model/rulings'
import { teamPhrases as phrases } from '#core/model/team.phrases'
import type { Ledger } from './ledger'
import { change, defineKind, type Change } from './record'

type Conflicts = NonNullable<Member['conflicts']>
const NO_CONFLICTS: Conflicts = { makers: [], cases: [] }

export const MEMBER = defineKind(
  'member',
  Member,
  byField({
    removed: saferSet,
    ownWorkspace: ifBothChanged(latest),
    roles: ifBothChanged(meanwhile(leastRoles)),
    conflicts: ({ own = NO_CONFLICTS, other = NO_CONFLICTS, base }) =>
      byField<Conflicts>({ makers: asSet(), cases: asSet() })({ own, other, base }),
  }),
)

/** Those that both sides give. A member needs one, so failing that the humblest of either. */
function leastRoles(own: Role[], other: Role[]): Role[] {
  const shared = own.filter((role) => other.includes(role))
  return shared.length ? shared : [[...own, ...other].includes('reviewer') ? 'reviewer' : 'author']
}

export const MIN_PASSPHRASE_LENGTH = 10

/** Removed members too: their ids stay on what they did, and are never given to anyone else. */
export function membersOf(ledger: Ledger): Member[] {
  return ledger.all(MEMBER).map(([, member]) => member)
}

/** The ids of those who are not removed: all of them, or those with `role`. */
export function presentMembers(ledger: Ledger, role?: Role): string[] {
  return membersOf(ledger)
    .filter((member) => !member.removed && (!role || hasRole(member, role)))
    .map(({ id }) => id)
}

export function hasRole(member: Member, ...roles: Role[]): boolean {
  return roles.some((role) => member.roles.includes(role))
}

export function isQualified(member: Member, family: string): boolean {
  return member.families?.includes(family) ?? true
}

/** The ids of the people who scored anything in a benchmark, members or not. */
export function humanRatersOf({ cases }: Benchmark): Set<string> {
  return new Set(cases.flatMap(ratersIn))
}

const ratersIn = oncePerObject(({ responses }: BenchmarkCase) => {
  const ids = responses.flatMap(({ scorings }) =>
    scorings.flatMap(({ byJudge, form }) => (byJudge ? [] : form.reviewer_id)),
  )
  return [...new Set(ids)].map((id) => id.replace(ARBITER_SUFFIX, ''))
})

export function nextMemberId(taken: Set<string>): string {
  for (let number = 1; ; number++) {
    const id = `R${String(number).padStart(2, '0')}`
    if (!taken.has(id)) return id
  }
}

/** Adds or revises a member, unless that would leave nobody to run the workspace. */
export function memberChange(ledger: Ledger, member: Member): Change {
  if (member.roles.length === 0) throw new Refusal(phrases.noRole)
  if (!conforms(Member, member)) throw new Refusal(phrases.badId)
  const team = [...membersOf(ledger).filter(({ id }) => id !== member.id), member]
  if (!team.some((other) => !other.removed && hasRole(other, 'committee')))
    throw new Refusal(phrases.lastOfCommittee)
  return change(MEMBER, member.id, member)
}

export function checkPassphrase(passphrase: string): void {
  if (passphrase.trim().length < MIN_PASSPHRASE_LENGTH)
    throw new Refusal(phrases.shortPassphrase, { length: MIN_PASSPHRASE_LENGTH })
}

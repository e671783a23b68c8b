import type { CaseSummary } from '#core/features/authoring/summary'
import { hasRole } from '#core/journal/members'
import type { Phrase } from '#core/lib/text/message'
import type { Member } from '#core/model/member.schema'
import type { IndexRow } from '#core/views/index-rows'
import { casePath } from '#app/shell/links'
import { todo, type Todo } from '#app/shell/screens'
import { cases } from './cases.phrases'

/** Why a case may wait for a member, the most pressing first. */
const REASONS: [Phrase, (summary: CaseSummary, member: Member) => boolean][] = [
  [cases.toSettle, (it, member) => it.conflict && (it.mine || hasRole(member, 'committee'))],
  [cases.toRenumber, (it, member) => it.sharesNumber && hasRole(member, 'committee')],
  [cases.toApprove, (it) => it.awaits === 'approval'],
  [cases.toValidate, (it) => it.awaits === 'calculations'],
  [cases.toChange, (it) => it.awaits === 'changes'],
  [cases.toAnswer, (it) => it.mine && it.openComments > 0 && it.state !== 'frozen'],
  [cases.toFinish, (it, member) => it.author === member.id && it.state === 'draft'],
]

export function reasonToAttend(summary: CaseSummary, member: Member): Phrase | undefined {
  return REASONS.find(([, holds]) => holds(summary, member))?.[0]
}

/** Each case counts once. A task of one case leads straight to it. */
export function caseTasks(rows: IndexRow[], member: Member): Todo[] {
  return REASONS.flatMap(([phrase]) => {
    const [first, ...others] = rows.filter(
      (row) => reasonToAttend(row.authoring, member) === phrase,
    )
    if (!first) return []
    const to = others.length ? '/cases?show=waiting' : casePath(first.key)
    return todo(phrase, others.length + 1, to)
  })
}

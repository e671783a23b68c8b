import { hasRole } from '#core/journal/members'
import { countWhere } from '#core/lib/collections'
import type { Member } from '#core/model/member.schema'
import type { RaterRole } from '#core/model/rulings'
import type { IndexRow } from '#core/views/index-rows'

/** How far the benchmark has come, of what this member may see. */
export function progressOf(rows: IndexRow[]) {
  const responses = rows.flatMap(({ sheet }) => sheet.responses)
  const scoredBy = (role: RaterRole, least: number) =>
    countWhere(responses, ({ ratings }) => countWhere(ratings, (it) => it.role === role) >= least)
  return {
    cases: rows.length,
    responses: responses.length,
    scored: scoredBy('reviewer', 1),
    doubleScored: scoredBy('reviewer', 2),
    judged: scoredBy('judge', 1),
  }
}

export type Progress = ReturnType<typeof progressOf>

/** Where each step is taken, in the order in which a benchmark is made. */
export const STEP_PATHS = {
  import: '/files/import',
  team: '/team',
  packet: '/packets',
  write: '/cases/new',
  collect: '/models/subject',
  assign: '/team/assign',
  panel: '/panel',
  results: '/results',
  release: '/releases',
}

export type Step = keyof typeof STEP_PATHS

/** What a member could usefully do now, beyond what is waiting for them. */
export function nextSteps(
  member: Member,
  { cases, responses, scored, doubleScored }: Progress,
  { isRemote, hasHidden }: { isRemote: boolean; hasHidden: boolean },
): Step[] {
  const chairs = hasRole(member, 'committee')
  const open: Record<Step, boolean> = {
    import: chairs && !responses && !hasHidden,
    team: chairs && !doubleScored,
    packet: isRemote,
    write: hasRole(member, 'author') || (chairs && !cases),
    collect: chairs && cases > 0 && !responses && !hasHidden,
    assign: chairs && doubleScored < responses,
    panel: chairs && responses > 0,
    results: chairs && scored > 0,
    release: chairs && scored > 0,
  }
  return (Object.keys(STEP_PATHS) as Step[]).filter((step) => open[step])
}

import { hasRole } from '#core/journal/members'
import type { Member } from '#core/model/member.schema'

/** Where each step is taken. */
export const STEP_PATHS = {
  import: '/files/import',
  team: '/team',
  packet: '/packets',
  write: '/cases/new',
}

export type Step = keyof typeof STEP_PATHS

/** What a member could usefully do where they have no edition's path to follow. */
export function nextSteps(member: Member, isRemote: boolean): Step[] {
  const chairs = hasRole(member, 'committee') && !isRemote
  const open: Record<Step, boolean> = {
    import: chairs,
    team: chairs,
    packet: isRemote,
    write: chairs || hasRole(member, 'author'),
  }
  return (Object.keys(STEP_PATHS) as Step[]).filter((step) => open[step])
}

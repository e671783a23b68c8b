import type { Team } from '#host/contract/members'
import { host } from './host/client'
import { useLatest, type Answer } from './host/use-answer'

export const useTeam = (): Answer<Team> => useLatest(() => host.members.team(), { keep: 'team' })

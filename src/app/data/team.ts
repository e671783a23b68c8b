import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import type { Team } from '#host/contract/members'
import { connection, host } from './host/client'

export const useTeam = defineStore('team', () => {
  const team = shallowRef<Team>()

  // The committee's list has names that the next member must not see.
  watch(
    () => connection.seat,
    () => (team.value = undefined),
  )

  return {
    team,
    async load() {
      team.value = await host.members.team()
    },
  }
})

import { Users } from '@lucide/vue'
import { assigning, team } from '#app/locales/team'
import { teamHelp } from '#app/locales/team-help'
import { terms } from '#app/locales/terms'
import type { Screen } from '#app/screens'

const component = () => import('./TeamScreen.vue')

export const screen: Screen = {
  name: team.name,
  icon: Users,
  group: 'upkeep',
  order: 80,
  roles: ['committee'],
  routes: [
    { path: '/team', component },
    { path: '/team/assign', component, props: { assigning: true } },
  ],
  help: { about: teamHelp.about, terms: [terms.workspace, terms.packet] },
  commands: [
    { name: team.invite, to: '/team?add=remote' },
    { name: team.add, to: '/team?add=local' },
    { name: assigning.title, to: '/team/assign' },
  ],
}

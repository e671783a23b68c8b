import { Users } from '@lucide/vue'
import { sumOf } from '#core/collections'
import { message } from '#core/text/message'
import { assigning, team } from '#app/locales/team'
import { teamHelp } from '#app/locales/team-help'
import { terms } from '#app/locales/terms'
import type { Screen } from '#app/screens'
import { TAB_KEYS } from '#app/ui/tab-keys'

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
  keys: [TAB_KEYS],
  tasks(rows) {
    const count = sumOf(rows, ({ grading }) => grading.unassigned)
    return [{ count, text: message(assigning.unassigned, { count }), to: '/team/assign' }]
  },
  commands: [
    { name: team.invite, to: '/team?add=remote' },
    { name: team.add, to: '/team?add=local' },
    { name: assigning.title, to: '/team/assign' },
  ],
}

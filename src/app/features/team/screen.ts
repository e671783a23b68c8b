import { Users } from '@lucide/vue'
import { sumOf } from '#core/lib/collections'
import { todo, type Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { common } from '#app/ui/common.phrases'
import { terms } from '#app/ui/terms.phrases'
import { useDoubled } from './doubled'
import { teamHelp } from './help.phrases'
import { assigning, team } from './team.phrases'

const component = () => import('./TeamScreen.vue')

export const screen: Screen = {
  name: common.team,
  icon: Users,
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
    return [
      todo(assigning.unassigned, count, '/team/assign'),
      todo(assigning.doubled, useDoubled().count.value ?? 0, '/team/assign'),
    ]
  },
  commands: [
    { name: common.invite, to: '/team?add=remote' },
    { name: team.add, to: '/team?add=local' },
    { name: assigning.title, to: '/team/assign' },
  ],
}

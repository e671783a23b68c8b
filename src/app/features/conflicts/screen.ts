import { GitMerge } from '@lucide/vue'
import { countWhere } from '#core/lib/collections'
import { todo, type Screen } from '#app/shell/screens'
import { conflicts } from './conflicts.phrases'
import { useConflicts } from './store'

export const screen: Screen = {
  name: conflicts.name,
  icon: GitMerge,
  order: 94,
  isUpkeep: true,
  roles: ['committee'],
  routes: [{ path: '/conflicts', component: () => import('./ConflictsScreen.vue') }],
  help: { about: conflicts.about, steps: [conflicts.stepChoose, conflicts.twoPeople] },
  tasks() {
    // Cases announce their own, to their authors too.
    const count = countWhere(useConflicts().listed.value ?? [], ({ kind }) => kind !== 'case')
    return [todo(conflicts.waiting, count, '/conflicts')]
  },
}

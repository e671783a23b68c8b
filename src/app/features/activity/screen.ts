import { History } from '@lucide/vue'
import type { Screen } from '#app/shell/screens'
import { terms } from '#app/ui/terms.phrases'
import { activity } from './activity.phrases'

export const screen: Screen = {
  name: activity.name,
  icon: History,
  order: 95,
  isUpkeep: true,
  roles: ['committee'],
  routes: [{ path: '/activity', component: () => import('./ActivityScreen.vue') }],
  help: {
    about: activity.about,
    steps: [activity.stepFilter, activity.stepRemote, activity.stepBlind],
    terms: [terms.blind],
  },
}

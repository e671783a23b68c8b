import { History } from '@lucide/vue'
import { activity } from '#app/locales/activity'
import { terms } from '#app/locales/terms'
import type { Screen } from '#app/screens'

export const screen: Screen = {
  name: activity.name,
  icon: History,
  group: 'upkeep',
  order: 95,
  roles: ['committee'],
  routes: [{ path: '/activity', component: () => import('./ActivityScreen.vue') }],
  help: {
    about: activity.about,
    steps: [activity.stepFilter, activity.stepRemote, activity.stepBlind],
    terms: [terms.blind],
  },
}

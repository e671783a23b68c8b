import { Ruler } from '@lucide/vue'
import { rubric } from '#app/locales/rubric'
import type { Screen } from '#app/screens'

export const screen: Screen = {
  name: rubric.name,
  icon: Ruler,
  group: 'upkeep',
  order: 67,
  roles: ['committee'],
  routes: [{ path: '/rubric', component: () => import('./RubricScreen.vue') }],
}

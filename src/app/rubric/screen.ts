import { Ruler } from '@lucide/vue'
import { rubric, rubricTerms } from '#app/locales/rubric'
import { terms } from '#app/locales/terms'
import type { Screen } from '#app/screens'

export const screen: Screen = {
  name: rubric.name,
  icon: Ruler,
  group: 'upkeep',
  order: 67,
  roles: ['committee'],
  routes: [{ path: '/rubric', component: () => import('./RubricScreen.vue') }],
  help: {
    about: rubric.about,
    steps: [rubric.stepCopy, rubric.stepCheck, rubric.stepAdopt],
    terms: [terms.verdict, terms.automaticFail, rubricTerms.severity, rubricTerms.quality],
  },
}

import { Ruler } from '@lucide/vue'
import type { Screen } from '#app/shell/screens'
import { terms } from '#app/ui/terms.phrases'
import { rubric, rubricTerms } from './packs.phrases'

export const screen: Screen = {
  name: rubric.name,
  icon: Ruler,
  order: 67,
  isUpkeep: true,
  roles: ['committee'],
  routes: [{ path: '/rubric', component: () => import('./RubricScreen.vue') }],
  help: {
    about: rubric.about,
    steps: [rubric.stepCopy, rubric.stepCheck, rubric.stepAdopt],
    terms: [terms.verdict, terms.automaticFail, rubricTerms.severity, rubricTerms.quality],
  },
}

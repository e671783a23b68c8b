import { House } from '@lucide/vue'
import type { Screen } from '#app/shell/screens'
import { terms } from '#app/ui/terms.phrases'
import { home } from './home.phrases'

export const screen: Screen = {
  name: home.name,
  icon: House,
  order: 0,
  routes: [{ path: '/', component: () => import('./HomeScreen.vue') }],
  help: {
    about: home.about,
    steps: [home.stepOpen, home.stepSearch, home.stepMenu],
    terms: [terms.benchmark, terms.case, terms.gold, terms.scoring, terms.judge],
  },
}

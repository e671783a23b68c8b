import { Trophy } from '@lucide/vue'
import { results } from '#app/locales/results'
import { resultsHelp, resultTerms } from '#app/locales/results-help'
import type { Screen } from '#app/screens'
import { TAB_KEYS } from '#app/ui/tab-keys'
import { TABS } from './tabs'

export const screen: Screen = {
  name: results.name,
  icon: Trophy,
  group: 'study',
  order: 50,
  roles: ['committee'],
  routes: [
    { path: '/results', redirect: '/results/leaderboard' },
    {
      path: `/results/:tab(${TABS.join('|')})`,
      component: () => import('./ResultsScreen.vue'),
      props: true,
    },
  ],
  help: {
    about: resultsHelp.about,
    steps: [resultsHelp.read, resultsHelp.compare, resultsHelp.look, resultsHelp.export],
    terms: Object.values(resultTerms),
  },
  keys: [TAB_KEYS],
  commands: TABS.map((tab) => ({ name: results[tab], to: `/results/${tab}` })),
}

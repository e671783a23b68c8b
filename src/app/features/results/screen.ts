import { Trophy } from '@lucide/vue'
import { tabRoutes, type Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { resultsHelp, resultTerms } from './help.phrases'
import { results } from './results.phrases'
import { TABS } from './tabs'

export const screen: Screen = {
  name: results.name,
  icon: Trophy,
  order: 50,
  roles: ['committee'],
  routes: tabRoutes('/results', TABS, () => import('./ResultsScreen.vue')),
  prepare: async () => (await import('./use-results')).prepareResults(),
  help: {
    about: resultsHelp.about,
    steps: [resultsHelp.read, resultsHelp.compare, resultsHelp.look, resultsHelp.export],
    terms: Object.values(resultTerms),
  },
  keys: [TAB_KEYS],
  commands: TABS.map((tab) => ({ name: results[tab], to: `/results/${tab}` })),
}

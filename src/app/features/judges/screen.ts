import { Bot } from '@lucide/vue'
import { tabRoutes, type Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { judgesHelp, judgeTerms } from './help.phrases'
import { judges } from './judges.phrases'
import { TABS } from './tabs'
import { stoppedRuns } from './tasks'

export const screen: Screen = {
  name: judges.name,
  icon: Bot,
  group: 'study',
  order: 30,
  roles: ['committee'],
  routes: tabRoutes('/models', TABS, () => import('./ModelsScreen.vue')),
  help: {
    about: judgesHelp.about,
    steps: [judgesHelp.add, judgesHelp.start],
    terms: [judgeTerms.address, judgeTerms.key, judgeTerms.token, judgeTerms.effort],
  },
  tasks: () => [stoppedRuns('subject', '/models/subject')],
  keys: [TAB_KEYS],
  commands: TABS.map((tab) => ({ name: judges[tab], to: `/models/${tab}` })),
}

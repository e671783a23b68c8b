import { Gavel } from '@lucide/vue'
import { agreementTerms } from '#app/features/agreement/help.phrases'
import { tabRoutes, type Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { terms } from '#app/ui/terms.phrases'
import { judgesHelp, judgeTerms } from './help.phrases'
import { judges } from './judges.phrases'
import { TABS } from './tabs'
import { judgeTasks } from './tasks'

export const screen: Screen = {
  name: judges.name,
  icon: Gavel,
  group: 'study',
  order: 30,
  roles: ['committee'],
  routes: tabRoutes('/judges', TABS, () => import('./JudgesScreen.vue')),
  help: {
    about: judgesHelp.about,
    steps: [judgesHelp.add, judgesHelp.plan, judgesHelp.trial, judgesHelp.start, judgesHelp.report],
    terms: [terms.judge, agreementTerms.plan, ...Object.values(judgeTerms)],
  },
  tasks: judgeTasks,
  keys: [TAB_KEYS],
  commands: TABS.map((tab) => ({ name: judges[tab], to: `/judges/${tab}` })),
}

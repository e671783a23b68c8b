import { Bot } from '@lucide/vue'
import { tabRoutes, type Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { judgesHelp, judgeTerms } from '#app/features/judges/help.phrases'
import { judges } from '#app/features/judges/judges.phrases'
import { models, modelTerms } from './models.phrases'
import { appealsWaiting } from './tasks'
import { TABS } from './tabs'
import { stoppedRuns } from '#app/features/judges/tasks'

export const screen: Screen = {
  name: judges.name,
  icon: Bot,
  order: 15,
  roles: ['committee'],
  routes: [
    ...tabRoutes('/models', TABS, () => import('./ModelsScreen.vue')),
    { path: '/models/page/:subject', component: () => import('./page/ModelPage.vue'), props: true },
  ],
  help: {
    about: judgesHelp.about,
    steps: [judgesHelp.add, judgesHelp.start, models.helpPage],
    terms: [
      modelTerms.audit,
      judgeTerms.address,
      judgeTerms.key,
      judgeTerms.token,
      judgeTerms.effort,
    ],
  },
  tasks: () => [stoppedRuns('subject', '/models/subject'), appealsWaiting()],
  keys: [TAB_KEYS],
  commands: TABS.map((tab) => ({ name: judges[tab], to: `/models/${tab}` })),
}

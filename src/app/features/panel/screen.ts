import { Scale } from '@lucide/vue'
import { evidence } from '#app/features/agreement/agreement.phrases'
import { agreementTerms } from '#app/features/agreement/help.phrases'
import { judgeTerms } from '#app/features/judges/help.phrases'
import { stoppedRuns } from '#app/features/judges/tasks'
import { tabRoutes, type Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { terms } from '#app/ui/terms.phrases'
import { panelHelp as help, panelTerms } from './help.phrases'
import { panel } from './panel.phrases'
import { TABS } from './tabs'

export const screen: Screen = {
  name: panel.name,
  icon: Scale,
  order: 40,
  roles: ['committee'],
  routes: tabRoutes('/panel', TABS, () => import('./PanelScreen.vue')),
  help: {
    about: help.about,
    steps: [help.follow, help.tune, help.confirm, help.conclude, help.open],
    terms: [
      terms.judge,
      ...Object.values(agreementTerms),
      ...Object.values(panelTerms),
      judgeTerms.stress,
    ],
  },
  tasks: () => [stoppedRuns('judge', '/panel/judges')],
  keys: [
    TAB_KEYS,
    {
      title: evidence.list,
      rows: [
        { keys: ['Enter'], does: help.openKey },
        { keys: ['↑', '↓'], does: help.listKeys },
      ],
    },
  ],
  commands: [
    { name: help.planCommand, to: { path: '/panel/answer', query: { do: 'plan' } } },
    { name: help.printCommand, to: '/panel/answer' },
    ...TABS.slice(1).map((tab) => ({ name: panel[tab], to: `/panel/${tab}` })),
  ],
}

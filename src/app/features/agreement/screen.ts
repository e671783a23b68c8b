import { Scale } from '@lucide/vue'
import type { Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { agreement, evidence } from './agreement.phrases'
import { agreementHelp, agreementTerms } from './help.phrases'

export const screen: Screen = {
  name: agreement.name,
  icon: Scale,
  group: 'study',
  order: 40,
  roles: ['committee'],
  routes: [{ path: '/agreement', component: () => import('./AgreementScreen.vue') }],
  help: {
    about: agreementHelp.about,
    steps: [
      agreementHelp.plan,
      agreementHelp.run,
      agreementHelp.read,
      agreementHelp.open,
      agreementHelp.export,
    ],
    terms: Object.values(agreementTerms),
  },
  keys: [
    TAB_KEYS,
    {
      title: evidence.list,
      rows: [
        { keys: ['Enter'], does: agreementHelp.openKey },
        { keys: ['↑', '↓'], does: agreementHelp.listKeys },
      ],
    },
  ],
  commands: [
    { name: agreementHelp.planCommand, to: { path: '/agreement', query: { do: 'plan' } } },
  ],
}

import { ShieldCheck } from '@lucide/vue'
import type { Screen } from '#app/shell/screens'
import { access, restoring, safekeeping, safekeepingTerms } from './safekeeping.phrases'

const path = '/safekeeping'

export const screen: Screen = {
  name: safekeeping.name,
  icon: ShieldCheck,
  order: 90,
  isUpkeep: true,
  routes: [{ path, component: () => import('./SafekeepingScreen.vue') }],
  help: {
    about: safekeeping.about,
    steps: [safekeeping.stepChoose, safekeeping.stepRestore, safekeeping.stepNewLaptop],
    terms: Object.values(safekeepingTerms),
  },
  commands: [restoring.command, access.title, access.printCommand].map((name) => ({
    name,
    to: path,
  })),
}

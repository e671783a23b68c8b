import { PackageCheck } from '@lucide/vue'
import { tabRoutes, type Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { terms } from '#app/ui/terms.phrases'
import { releaseCommands, releasesHelp, releaseTerms } from './help.phrases'
import { releases } from './releases.phrases'
import { TABS } from './tabs'
import { releaseTasks } from './tasks'

export const screen: Screen = {
  name: releases.name,
  icon: PackageCheck,
  order: 60,
  roles: ['committee'],
  routes: tabRoutes('/releases', TABS, () => import('./ReleasesScreen.vue')),
  spansEditions: '/releases/keys',
  help: {
    about: releasesHelp.about,
    steps: [
      releasesHelp.settle,
      releasesHelp.preview,
      releasesHelp.sign,
      releasesHelp.archive,
      releasesHelp.cosign,
    ],
    terms: [terms.release, ...Object.values(releaseTerms)],
  },
  keys: [TAB_KEYS],
  tasks: releaseTasks,
  commands: TABS.map((tab) => ({ name: releaseCommands[tab], to: `/releases/${tab}` })),
}

import { ArrowDownUp } from '@lucide/vue'
import { responseImport } from '#app/locales/response-import'
import { terms } from '#app/locales/terms'
import { transfer } from '#app/locales/transfer'
import type { Screen } from '#app/screens'
import { TAB_KEYS } from '#app/ui/tab-keys'
import { TABS } from './tabs'

export const screen: Screen = {
  name: transfer.name,
  icon: ArrowDownUp,
  group: 'upkeep',
  order: 70,
  roles: ['committee'],
  routes: [
    { path: '/files', redirect: '/files/import' },
    {
      path: `/files/:tab(${TABS.join('|')})`,
      component: () => import('./TransferScreen.vue'),
      props: true,
    },
  ],
  help: {
    about: transfer.about,
    steps: [transfer.stepImport, transfer.stepResponses, transfer.stepExport],
    terms: [terms.benchmark, terms.gold],
  },
  keys: [TAB_KEYS],
  commands: [
    { name: transfer.importCommand, to: '/files/import' },
    { name: responseImport.command, to: '/files/responses' },
    { name: transfer.exportCommand, to: '/files/export' },
  ],
}

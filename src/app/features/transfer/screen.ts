import { ArrowDownUp } from '@lucide/vue'
import { tabRoutes, type Screen } from '#app/shell/screens'
import { TAB_KEYS } from '#app/shell/tab-keys'
import { terms } from '#app/ui/terms.phrases'
import { responseImport } from './response-import.phrases'
import { TABS } from './tabs'
import { transfer } from './transfer.phrases'

export const screen: Screen = {
  name: transfer.name,
  icon: ArrowDownUp,
  order: 70,
  isUpkeep: true,
  roles: ['committee'],
  routes: tabRoutes('/files', TABS, () => import('./TransferScreen.vue')),
  spansEditions: '/files/import',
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

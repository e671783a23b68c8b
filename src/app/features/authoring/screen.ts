import { FileText } from '@lucide/vue'
import type { Screen } from '#app/shell/screens'
import { cases } from './cases.phrases'
import { HELP, KEYS } from './guidance'
import { caseTasks } from './tasks'

const list = () => import('./list/CasesScreen.vue')

export const screen: Screen = {
  name: cases.name,
  icon: FileText,
  order: 10,
  routes: [
    { path: '/cases', component: list },
    { path: '/cases/new', component: list, props: { starting: true } },
    {
      path: '/cases/glossary',
      component: () => import('#app/features/anonymize/glossary/GlossaryScreen.vue'),
    },
    { path: '/cases/:caseKey', component: () => import('./page/CaseScreen.vue'), props: true },
  ],
  help: HELP.list,
  keys: KEYS,
  commands: [
    { name: cases.newCase, to: '/cases/new', roles: ['author', 'committee'] },
    { name: cases.showWaiting, to: '/cases?show=waiting' },
    { name: cases.showCoverage, to: '/cases?view=coverage', roles: ['author', 'committee'] },
    { name: cases.showGlossary, to: '/cases/glossary', roles: ['author', 'committee'] },
    { name: cases.print, to: '/cases', roles: ['author', 'committee'] },
  ],
  tasks: caseTasks,
}

import { createRouter, createWebHashHistory, type Router } from 'vue-router'
import { addScreens, SCREENS, type Screen } from './shell/screens'

export function createAppRouter(): Router {
  const found = import.meta.glob<Screen>('./features/**/screen.ts', {
    eager: true,
    import: 'screen',
  })
  addScreens(Object.values(found))
  return createRouter({
    history: createWebHashHistory(),
    routes: [...SCREENS.flatMap(({ routes }) => routes), { path: '/:unknown(.*)', redirect: '/' }],
  })
}

import { House } from '@lucide/vue'
import { home } from '#app/locales/home'
import type { Screen } from '#app/screens'

export const screen: Screen = {
  name: home.name,
  icon: House,
  group: 'work',
  order: 0,
  routes: [{ path: '/', component: () => import('./HomeScreen.vue') }],
}

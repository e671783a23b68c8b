import type { RouteRecordRaw } from 'vue-router'
import type { Screen } from './screens'

/** The case editor brings the word lists, which only those who write cases should wait for. */
const isLight = ({ path }: RouteRecordRaw) => !path.includes(':caseKey')

const withChildren = (route: RouteRecordRaw): RouteRecordRaw[] => [
  route,
  ...(route.children ?? []).flatMap(withChildren),
]

const idleMoment = () => new Promise<IdleDeadline>((resolve) => requestIdleCallback(resolve))

/** Loads the screens' code while nothing else is going on, so that a first visit is as quick as the next. */
export async function preload(screens: Screen[], isWanted: () => boolean): Promise<void> {
  const routes = screens.flatMap(({ routes }) => routes.flatMap(withChildren)).filter(isLight)
  for (const { component } of routes) {
    await idleMoment()
    if (typeof component !== 'function') continue
    await (component as () => Promise<unknown>)().catch(() => undefined)
  }
  // A fault in it is met again, and told, by the screen.
  for (const screen of screens) if (isWanted()) await screen.prepare?.().catch(() => undefined)
}

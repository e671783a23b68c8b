import { wrap } from 'comlink'
import { onScopeDispose } from 'vue'
import type { PanelStanding } from '#core/features/panel/standing'
import { host } from '#app/data/host/client'
import { useAnswer, type Answer } from '#app/data/host/use-answer'
import { packSheet } from '#app/data/index/packed-sheet'
import { useIndex } from '#app/data/index/store'
import type { PanelWorker } from './panel.worker'

/** Worked out in a worker, which ends with its answer or with the visit. */
export function usePanelStanding(isWanted: () => boolean): Answer<PanelStanding> {
  const index = useIndex()
  let [worker, turn]: [Worker | undefined, number] = [undefined, 0]

  function stop() {
    worker?.terminate()
    return ++turn
  }

  async function ask() {
    const own = stop()
    const plans = await host.agreement.plans()
    // An ended worker never answers either.
    if (own !== turn) return new Promise<never>(() => undefined)
    worker = new Worker(new URL('./panel.worker.ts', import.meta.url), { type: 'module' })
    return wrap<PanelWorker>(worker)(packSheet(index.sheet), plans).finally(stop)
  }

  onScopeDispose(stop)
  const follows = () => index.mark
  return useAnswer(() => (isWanted() ? index.version : undefined), ask, {
    follows,
    keep: 'panel standing',
    costly: true,
  })
}

import { wrap, type Remote } from 'comlink'
import { storeToRefs } from 'pinia'
import { computed, effectScope, onScopeDispose, shallowRef, watch, watchEffect } from 'vue'
import type { Board } from '#core/features/agreement/study/boards'
import type { Message } from '#core/lib/text/message'
import type { ScoreSheet } from '#core/scoring/sheet'
import { defineMemberStore } from '#app/data/member-store'
import { reasonOf } from '#app/ui/toasts'
import { useEdition } from './edition-store'
import { useDetails } from './use-details'
import { packSheet } from '#app/data/index/packed-sheet'
import type { StatisticsWorker } from './statistics.worker'

/** The leaderboard, and the way to a worker that holds the runs behind it. */
export type Results = ReturnType<StatisticsWorker['board']> & { remote(): Remote<StatisticsWorker> }

/**
 * Computes the edition's results in a worker: the leaderboard first, then Q under each judge.
 * Finished ones are kept for the next visit, and the worker is not.
 */
const useKeptResults = defineMemberStore('results', () => {
  const edition = useEdition()
  const held = shallowRef<Results>()
  const judges = shallowRef<Board[]>([])
  const state = shallowRef<'computing' | 'stopped' | 'complete'>('stopped')
  const error = shallowRef<Message>()
  const isOnScreen = shallowRef(false)
  let running: { worker: Worker; remote: Remote<StatisticsWorker>; sheet?: ScoreSheet } | undefined
  let computedFrom: unknown[] = []

  const isCurrent = () => computedFrom[0] === edition.results && computedFrom[1] === edition.plans

  /** A worker answers in order, so what is asked of it next is about this sheet. */
  function remoteWith(sheet: ScoreSheet) {
    if (!running) {
      const worker = new Worker(new URL('./statistics.worker.ts', import.meta.url), {
        type: 'module',
      })
      worker.onerror = ({ message }) => stop(new Error(message))
      running = { worker, remote: wrap<StatisticsWorker>(worker) }
    }
    if (running.sheet !== sheet) running.remote.take(packSheet(sheet)).catch(stop)
    running.sheet = sheet
    return running.remote
  }

  // An ended worker never answers, so a computation that was cancelled simply goes no further.
  function endWorker() {
    running?.worker.terminate()
    running = undefined
  }

  function stop(failure?: unknown) {
    endWorker()
    held.value = undefined
    judges.value = []
    computedFrom = []
    state.value = 'stopped'
    error.value = failure === undefined ? undefined : reasonOf(failure)
  }

  /** Scorings that arrive meanwhile wait their turn, so figures appear even while a judge runs. */
  async function compute() {
    const { results: sheet, plans } = edition
    if (!edition.isLoaded) return
    state.value = 'computing'
    computedFrom = [sheet, plans]
    const remote = () => remoteWith(running?.sheet ?? sheet)
    held.value = { ...(await remoteWith(sheet).board(plans)), remote }
    judges.value = await remote().judges(plans)
    if (isOnScreen.value && !isCurrent()) return compute()
    state.value = 'complete'
    if (!isOnScreen.value) endWorker()
  }

  function start() {
    stop()
    state.value = 'computing'
    compute().catch(stop)
  }

  /** Takes in new scorings, with the earlier figures on show meanwhile. */
  function update() {
    if (state.value === 'complete' && held.value && !isCurrent()) compute().catch(stop)
  }

  watch(isOnScreen, (is) => is || (state.value === 'complete' ? endWorker() : stop()), {
    flush: 'sync',
  })
  onScopeDispose(stop)

  const shown = computed(() => (edition.isLoaded ? held.value : undefined))
  return { shown, judges, state, error, isOnScreen, start, update, isCurrent, cancel: () => stop() }
})

/** Works the results out in the background, so that the first visit finds them. */
export async function prepareResults(): Promise<void> {
  const [results, edition] = [useKeptResults(), useEdition()]
  if (edition.sheet.cases.length === 0) return
  await edition.loadOnce()
  if (edition !== useEdition() || results.isOnScreen || results.state !== 'stopped') return
  results.start()
  // Its answer is kept, and nothing need follow it.
  const scope = effectScope()
  scope.run(useDetails)
  scope.stop()
}

/** For the screen: the results, kept current for as long as the screen is shown. */
export function useResults() {
  const [results, edition] = [useKeptResults(), useEdition()]
  results.isOnScreen = true
  onScopeDispose(() => (results.isOnScreen = false))
  watch(
    [() => edition.version, () => edition.withLater, () => edition.isLoaded],
    () => results.isCurrent() || results.start(),
    { immediate: true },
  )
  watch([() => edition.results, () => edition.plans], results.update)
  // Under kept results the worker starts once they are drawn, so that it is ready for the other tabs.
  watchEffect((onCleanup) => {
    const { shown } = results
    const waiting = requestIdleCallback(() => shown?.remote())
    onCleanup(() => cancelIdleCallback(waiting))
  })
  return { ...storeToRefs(results), start: results.start, cancel: results.cancel }
}

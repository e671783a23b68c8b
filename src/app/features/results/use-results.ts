import { wrap, type Remote } from 'comlink'
import { storeToRefs } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import type { Board } from '#core/features/agreement/study/boards'
import type { Message } from '#core/lib/text/message'
import { defineMemberStore } from '#app/data/member-store'
import { reasonOf } from '#app/ui/toasts'
import { useEdition } from './edition-store'
import { packSheet } from '#app/data/index/packed-sheet'
import type { StatisticsWorker } from './statistics.worker'

/** The leaderboard, and the worker that holds the runs behind it. */
export type Results = ReturnType<StatisticsWorker['board']> & { remote: Remote<StatisticsWorker> }

/**
 * Computes the edition's results in a worker: the leaderboard first, then Q under each judge.
 * Finished ones are kept for the next visit.
 */
const useKeptResults = defineMemberStore('results', () => {
  const edition = useEdition()
  const held = shallowRef<Results>()
  const judges = shallowRef<Board[]>([])
  const state = shallowRef<'computing' | 'stopped' | 'complete'>('stopped')
  const error = shallowRef<Message>()
  let worker: Worker | undefined
  let computedFrom: unknown[] = []

  const isCurrent = () => computedFrom[0] === edition.results && computedFrom[1] === edition.plans

  // An ended worker never answers, so a computation that was cancelled simply goes no further.
  function stop(failure?: unknown) {
    worker?.terminate()
    held.value = undefined
    judges.value = []
    computedFrom = []
    state.value = 'stopped'
    error.value = failure === undefined ? undefined : reasonOf(failure)
  }

  /** Scorings that arrive meanwhile wait their turn, so figures appear even while a judge runs. */
  async function compute(remote: Remote<StatisticsWorker>) {
    const { results: sheet, plans } = edition
    if (!edition.isLoaded) return
    state.value = 'computing'
    computedFrom = [sheet, plans]
    held.value = { ...(await remote.board(packSheet(sheet), plans)), remote }
    judges.value = await remote.judges(plans)
    if (isCurrent()) state.value = 'complete'
    else await compute(remote)
  }

  function start() {
    stop()
    state.value = 'computing'
    worker = new Worker(new URL('./statistics.worker.ts', import.meta.url), { type: 'module' })
    worker.onerror = ({ message }) => stop(new Error(message))
    compute(wrap<StatisticsWorker>(worker)).catch(stop)
  }

  /** Takes in new scorings, with the earlier figures on show meanwhile. */
  function update() {
    if (state.value === 'complete' && held.value && !isCurrent())
      compute(held.value.remote).catch(stop)
  }

  onScopeDispose(stop)

  const shown = computed(() => (edition.isLoaded ? held.value : undefined))
  return { shown, judges, state, error, start, update, isCurrent, cancel: () => stop() }
})

/** For the screen: the results, kept current for as long as the screen is shown. */
export function useResults() {
  const [results, edition] = [useKeptResults(), useEdition()]
  watch(
    [() => edition.version, () => edition.withLater, () => edition.isLoaded],
    () => results.isCurrent() || results.start(),
    { immediate: true },
  )
  watch([() => edition.results, () => edition.plans], results.update)
  onScopeDispose(() => results.state === 'complete' || results.cancel())
  return { ...storeToRefs(results), start: results.start, cancel: results.cancel }
}

import { wrap, type Remote } from 'comlink'
import { onScopeDispose, shallowRef, watch } from 'vue'
import type { Board } from '#core/agreement/study/boards'
import type { Message } from '#core/text/message'
import { reasonOf } from '#app/ui/toasts'
import { useEdition } from './edition-store'
import { packSheet } from './packed-sheet'
import type { StatisticsWorker } from './statistics.worker'

/** The leaderboard, and the worker that holds the runs behind it. */
export type Results = ReturnType<StatisticsWorker['board']> & { remote: Remote<StatisticsWorker> }

/** Computes the edition's results in a worker: the leaderboard first, then Q under each judge. */
export function useResults() {
  const edition = useEdition()
  const shown = shallowRef<Results>()
  const judges = shallowRef<Board[]>([])
  const state = shallowRef<'computing' | 'stopped' | 'complete'>('stopped')
  const error = shallowRef<Message>()
  let worker: Worker | undefined

  // An ended worker never answers, so a computation that was cancelled simply goes no further.
  function stop(failure?: unknown) {
    worker?.terminate()
    shown.value = undefined
    judges.value = []
    state.value = 'stopped'
    error.value = failure === undefined ? undefined : reasonOf(failure)
  }

  /** Scorings that arrive meanwhile wait their turn, so figures appear even while a judge runs. */
  async function compute(remote: Remote<StatisticsWorker>) {
    const { sheet, plans } = edition
    if (!edition.isLoaded) return
    state.value = 'computing'
    shown.value = { ...(await remote.board(packSheet(sheet))), remote }
    judges.value = await remote.judges(plans)
    if (sheet === edition.sheet && plans === edition.plans) state.value = 'complete'
    else await compute(remote)
  }

  function start() {
    stop()
    state.value = 'computing'
    worker = new Worker(new URL('./statistics.worker.ts', import.meta.url), { type: 'module' })
    worker.onerror = ({ message }) => stop(new Error(message))
    compute(wrap<StatisticsWorker>(worker)).catch(stop)
  }

  watch([() => edition.version, () => edition.frozenRubric, () => edition.isLoaded], start, {
    immediate: true,
  })
  watch([() => edition.sheet, () => edition.plans], () => {
    if (state.value === 'complete' && shown.value) compute(shown.value.remote).catch(stop)
  })
  onScopeDispose(() => stop())

  return { shown, judges, state, error, start, cancel: () => stop() }
}

import { proxy, wrap, type Remote } from 'comlink'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import type { Message } from '#core/text/message'
import { connection } from '#app/host/client'
import { language } from '#app/language'
import { useEdition } from '#app/results/edition-store'
import { packSheet } from '#app/results/packed-sheet'
import { reasonOf } from '#app/ui/toasts'
import type { ReportWorker, Shown } from './report.worker'
import { useAgreement } from './store'

/**
 * Computes the report in a worker: the conclusion first, and then the rest. A finished one is kept
 * for the next visit, but never for the next member.
 */
const useReport = defineStore('report', () => {
  const [store, edition] = [useAgreement(), useEdition()]
  const shown = shallowRef<Shown>()
  const state = shallowRef<'idle' | 'computing' | 'stopped' | 'complete'>('idle')
  const progress = shallowRef<number>()
  const error = shallowRef<Message>()
  const focus = shallowRef<string>()
  const remote = shallowRef<Remote<ReportWorker>>()
  let worker: Worker | undefined
  let computedFrom: unknown[] = []

  const inputs = computed(() => (store.table ? [store.table] : [edition.sheet, edition.plans]))
  const isEmpty = computed(
    () =>
      !store.table &&
      !edition.sheet.cases.some(({ responses }) =>
        responses.some(({ ratings }) => ratings.some(({ role }) => role === 'judge')),
      ),
  )

  // An ended worker never answers, so a run that was cancelled simply goes no further.
  function stop(failure?: unknown) {
    worker?.terminate()
    remote.value = undefined
    state.value = 'stopped'
    error.value = failure === undefined ? undefined : reasonOf(failure)
  }

  function forget() {
    stop()
    shown.value = progress.value = undefined
    state.value = 'idle'
    computedFrom = []
  }

  async function show() {
    if (remote.value) shown.value = await remote.value.show(language.value, focus.value)
  }

  async function compute() {
    forget()
    if (isEmpty.value || !edition.isLoaded) return
    state.value = 'computing'
    computedFrom = inputs.value
    worker = new Worker(new URL('./report.worker.ts', import.meta.url), { type: 'module' })
    worker.onerror = ({ message }) => stop(new Error(message))
    const own = (remote.value = wrap<ReportWorker>(worker))
    if (store.table) await own.startTable(store.table.table, store.table.name)
    else await own.startSheet(packSheet(edition.sheet), edition.plans)
    await show()
    await own.complete(proxy((share: number) => (progress.value = share)))
    await show()
    state.value = 'complete'
  }

  const start = () => compute().catch(stop)
  watch([language, focus], () => shown.value && show().catch(stop))
  watch(() => connection.seat, forget)

  return {
    ...{ shown, state, progress, error, focus, remote, inputs, isEmpty, start, forget },
    cancel: () => stop(),
    isCurrent: () => inputs.value.every((input, at) => input === computedFrom[at]),
  }
})

/** For the screen: the report, kept current for as long as the screen is shown. */
export function followReport(): ReturnType<typeof useReport> {
  const [report, edition] = [useReport(), useEdition()]
  watch([() => report.inputs, () => edition.isLoaded], () => report.isCurrent() || report.start(), {
    immediate: true,
  })
  onScopeDispose(() => report.state === 'complete' || report.forget())
  return report
}

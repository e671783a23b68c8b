import { useTimeoutFn } from '@vueuse/core'
import { proxy, wrap, type Remote } from 'comlink'
import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import type { Message } from '#core/lib/text/message'
import { defineMemberStore } from '#app/data/member-store'
import { useEdition } from '#app/features/results/edition-store'
import { packSheet } from '#app/data/index/packed-sheet'
import { language } from '#app/ui/language'
import { reasonOf } from '#app/ui/toasts'
import { newReportWorker } from './new-worker'
import type { ExportChoice, ReportWorker, Shown, Source, Way } from './report.worker'
import { useAgreement } from './store'

/** A visit that only glances at a kept report costs no computation. */
const WAKE_AFTER_MS = 1500

/**
 * Computes the report in a worker: the conclusion first, and then the rest. The worker ends when
 * the report is put away. What it showed is kept for the next visit.
 */
export const useReport = defineMemberStore('report', () => {
  const [store, edition] = [useAgreement(), useEdition()]
  const shown = shallowRef<Shown>()
  const way = shallowRef<Way>()
  const state = shallowRef<'idle' | 'computing' | 'stopped' | 'complete'>('idle')
  const progress = shallowRef(0)
  const error = shallowRef<Message>()
  const focus = shallowRef<string>()
  const remote = shallowRef<Remote<ReportWorker>>()
  let worker: Worker | undefined
  let computedFrom: unknown[] = []

  const inputs = computed(() => (store.table ? [store.table] : [edition.sheet, edition.plans]))
  const isEmpty = computed(
    () => !store.table && !edition.sheet.cases.some(({ responses }) => responses.length),
  )

  const source = (): Source =>
    store.table ?? { sheet: packSheet(edition.sheet), plans: edition.plans }

  function startWorker() {
    worker = newReportWorker()
    worker.onerror = ({ message }) => stop(new Error(message))
    return (remote.value = wrap<ReportWorker>(worker))
  }

  // An ended worker never answers, so a run that was cancelled simply goes no further.
  function endWorker() {
    worker?.terminate()
    remote.value = undefined
  }

  function stop(failure?: unknown) {
    endWorker()
    state.value = 'stopped'
    error.value = failure === undefined ? undefined : reasonOf(failure)
  }

  function forget() {
    stop()
    shown.value = undefined
    way.value = undefined
    progress.value = 0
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
    const own = startWorker()
    await own.start(source())
    await show()
    way.value = await own.way()
    await own.complete(proxy((share: number) => (progress.value = share)))
    await show()
    state.value = 'complete'
  }

  /** Under a kept report, for its drills and exports, which wait their turn behind this. */
  async function computeAgain() {
    const own = startWorker()
    await Promise.all([own.start(source()), own.way(), own.complete()])
  }

  const start = () => compute().catch(stop)
  const wake = () =>
    void (state.value === 'complete' && !remote.value && computeAgain().catch(stop))
  const waking = useTimeoutFn(wake, WAKE_AFTER_MS, { immediate: false })
  watch([language, focus], ([now], [before]) => {
    // The judge is chosen on the report itself, which stays on show meanwhile.
    if (now === before) wake()
    if (shown.value && remote.value) show().catch(stop)
    else if (state.value === 'complete') forget()
  })
  onScopeDispose(forget)

  return {
    ...{ shown, way, state, progress, error, focus, remote, inputs, isEmpty, start, wake },
    cancel: () => stop(),
    files: (choice: ExportChoice) =>
      remote.value?.files(choice, choice.outside ? source() : undefined),
    keepCurrent() {
      if (inputs.value.some((input, at) => input !== computedFrom[at])) void start()
      else waking.start()
    },
    /** A report that is under way goes on. */
    putAway() {
      waking.stop()
      if (state.value === 'complete') endWorker()
    },
    dropUnfinished: () => void (state.value === 'complete' || forget()),
  }
})

/** For the screen: the report, kept current for as long as it `isWanted`. */
export function followReport(isWanted: () => boolean): ReturnType<typeof useReport> {
  const [report, edition] = [useReport(), useEdition()]
  watch(
    [() => report.inputs, () => edition.isLoaded, () => report.state, isWanted],
    () => (isWanted() ? report.keepCurrent() : report.putAway()),
    { immediate: true },
  )
  onScopeDispose(() => {
    report.putAway()
    report.dropUnfinished()
  })
  return report
}

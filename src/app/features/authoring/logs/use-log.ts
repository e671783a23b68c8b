import { wrap } from 'comlink'
import { computed, onScopeDispose, shallowRef } from 'vue'
import { proposePeriods, runningPeriods, settlePeriods } from '#core/domains/ro/log/baseline'
import { Refusal } from '#core/lib/text/problem'
import type { ColumnRole, LogFormat, LogPeriods, LogView } from '#core/model/log-settings.schema'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useEditor } from '../editor/use-editor'
import { defineContext } from '#app/ui/context'
import type { OpenedLog } from '../editor/opened-log'
import { takeReader } from './log-reader'
import type { DescribedLog, LogWorker } from './log.worker'

/** A log that is open beside a case. It is read in a worker, which ends with the screen. */
function createLog({ file, evidence }: OpenedLog) {
  const editor = useEditor()
  const worker = takeReader()
  const remote = wrap<LogWorker>(worker)
  onScopeDispose(() => worker.terminate())

  const { periods: saved, ...first } = evidence?.view ?? { format: {}, verdicts: {} }
  const view = shallowRef<LogView>(first)
  const isRemembered = shallowRef(false)
  let mayRecall = !evidence

  async function ask(asked: LogView): Promise<DescribedLog> {
    const described = await remote.describe(file, asked, editor.pack.value.ranges)
    if ('refusal' in described) throw new Refusal(described.refusal)
    const known =
      mayRecall && (await host.evidence.rememberedFormat(described.columns.map(({ id }) => id)))
    mayRecall = false
    if (!known) return described
    isRemembered.value = true
    // What this file proves of its dates and numbers goes before what was said of another.
    setFormat({
      roles: known.roles,
      dayOrder: described.assumedOrder && known.dayOrder,
      decimalMark: described.isMarkUnclear ? known.decimalMark : undefined,
    })
    return described
  }
  const answer = useAnswer(() => view.value, ask, ONCE)
  const trends = computed(() => answer.value?.trends)
  const running = computed(() => (trends.value ? runningPeriods(trends.value) : []))

  const dayZero = Date.parse(editor.details.value.privacy?.day_zero?.replace(/^-.*/, '') ?? '')
  const wanted = shallowRef<Partial<LogPeriods>>(saved ?? {})
  const proposed = computed(() => {
    const periods = trends.value && proposePeriods(trends.value)
    return periods && running.value.includes(dayZero) ? { ...periods, dayZero } : periods
  })
  const periods = computed(
    () => proposed.value && settlePeriods(running.value, { ...proposed.value, ...wanted.value }),
  )

  const change = (parts: Partial<LogView>) => (view.value = { ...view.value, ...parts })
  function setFormat(parts: LogFormat) {
    if (parts.dayOrder) wanted.value = {}
    change({ format: { ...view.value.format, ...parts } })
  }

  /** What the author says of the columns holds for the plant's next file too. */
  async function correct(parts: LogFormat) {
    const columns = answer.value?.columns.map(({ id }) => id) ?? []
    setFormat(parts)
    if (!editor.readonly.value) await host.evidence.rememberFormat(columns, view.value.format)
  }

  return {
    file,
    evidence,
    answer,
    view,
    running,
    periods,
    isRemembered,
    isDragging: shallowRef(false),
    /** The columns whose meaning was guessed, and that would enter the case. */
    guessed: computed(
      () => answer.value?.columns.filter(({ doubt, role }) => doubt && role.variable) ?? [],
    ),
    change,
    correct,
    setRoles: (roles: Record<string, ColumnRole>) =>
      correct({ roles: { ...view.value.format.roles, ...roles } }),
    setPeriods: (parts: Partial<LogPeriods>) => (wanted.value = { ...periods.value, ...parts }),
  }
}

export const [provideLog, useLog] = defineContext(createLog)

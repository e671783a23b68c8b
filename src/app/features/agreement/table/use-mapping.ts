import { wrap } from 'comlink'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { isUsable, type TableMapping } from '#core/features/agreement/table/mapping'
import { isScale } from '#core/features/agreement/table/scale'
import { message } from '#core/lib/text/message'
import { hasErrors, Refusal, type Problem } from '#core/lib/text/problem'
import { notify, showFailure } from '#app/ui/toasts'
import { useAction } from '#app/ui/use-action'
import { mapping as phrases } from '../agreement.phrases'
import { useAgreement } from '../store'
import type { TableWorker } from './table.worker'

/** A wrong column can look like thousands of raters or criteria, which the form must survive. */
const MOST_LISTED = 300

/** Reads a rating table in a worker, and keeps what the user says about its columns. */
export function useMapping(file: File, done: () => void) {
  const store = useAgreement()
  const worker = new Worker(new URL('./table.worker.ts', import.meta.url), { type: 'module' })
  const remote = wrap<TableWorker>(worker)
  onScopeDispose(() => worker.terminate())

  const sheets = shallowRef<{ name: string; top: string[][]; guess: TableMapping }[]>([])
  const sheet = shallowRef(0)
  const mapping = shallowRef<TableMapping>()
  const raters = shallowRef<string[]>([])
  const scales = ref<{ criterion: string; ends: [number, number] }[]>([])
  const problems = shallowRef<Problem[]>([])
  const usable = computed(() => !!mapping.value && isUsable(mapping.value))

  const open = useAction(async () => {
    const opened = await remote.open(file)
    if (!Array.isArray(opened)) throw new Refusal(opened)
    sheets.value = opened
  })
  open.run()

  async function describe() {
    problems.value = []
    const found =
      mapping.value && usable.value ? await remote.describe(sheet.value, mapping.value) : undefined
    raters.value = found?.raters.slice(0, MOST_LISTED) ?? []
    scales.value = found?.scales.slice(0, MOST_LISTED) ?? []
  }
  watch([sheets, sheet], () => (mapping.value = sheets.value[sheet.value]?.guess))
  // Marking a judge changes neither the raters nor the scales, which the user may have corrected.
  const layout = () => JSON.stringify([sheet.value, { ...mapping.value, judges: [] }])
  watch(layout, () => describe().catch(showFailure))

  const analyse = useAction(async () => {
    const wrong = scales.value.find(({ ends }) => !isScale(ends))
    if (wrong) throw new Refusal(phrases.badScale, { criterion: wrong.criterion })
    if (!mapping.value) return
    const own = new Map(
      scales.value.map(({ criterion, ends }) => [criterion, [ends[0], ends[1]] as const]),
    )
    const read = await remote.read(sheet.value, mapping.value, { own }, file.name)
    problems.value = read.problems
    if (hasErrors(read.problems)) return
    for (const warning of read.problems) notify(message(warning.message))
    const among = sheets.value.length > 1 ? ` (${sheets.value[sheet.value]?.name})` : ''
    store.table = { name: file.name + among, table: read.table }
    done()
  })

  return { sheets, sheet, mapping, raters, scales, problems, usable, open, analyse }
}

import { computed, shallowRef } from 'vue'
import type { Group } from '#core/features/panel/disagreements'
import type { RunRequest } from '#host/contract/judges'
import { connection } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { useOverview } from '#app/features/judges/use-overview'
import { defineContext } from '#app/ui/context'

export interface PartRun {
  /** A part of the plan, or else one model. */
  part?: RunRequest['part']
  subject?: string
  judges: string[]
  isEarly?: boolean
}

/** The work that is done in a dialog. It belongs to the screen, so that new figures never close it. */
type Task =
  | { kind: 'plan' | 'export' | 'addJudge' }
  | { kind: 'run'; run: PartRun }
  | { kind: 'rule'; groups: Group[]; most?: number }
  | { kind: 'write'; rule?: string }

export const [providePanel, usePanel] = defineContext(() => {
  const index = useIndex()
  const overview = useOverview()
  const task = shallowRef<Task>()
  const running = computed(() =>
    (overview.value?.runs ?? []).filter(
      ({ kind, version, state }) =>
        kind === 'judge' &&
        version === index.version &&
        (state === 'running' || state === 'pausing'),
    ),
  )
  /** A run, and a sitting of rulings or examples, write all the time. Figures wait for their end. */
  const isBusy = computed(
    () => running.value.length > 0 || task.value?.kind === 'rule' || task.value?.kind === 'write',
  )
  const follows = () => isBusy.value || connection.revision

  return {
    ...{ overview, task, running, isBusy },
    /** The Host's answer about the chosen edition. */
    ask: <Value>(ask: (version: string) => Promise<Value>, keep?: string) =>
      useAnswer(() => index.version, ask, { follows, keep }),
    follows,
  }
})

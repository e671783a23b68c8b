import { computed, shallowRef, watch } from 'vue'
import { runsToCompare, type RunPair } from '#core/features/panel/compare'
import type { JudgeRun } from '#core/model/judge-runs'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { steady } from '#app/data/steady'
import { t } from '#app/ui/language'
import { usePanel } from '../use-panel'
import { comparing } from './guidance.phrases'

export const FINDING_TONES = { better: 'pass', worse: 'fail', tooClose: 'neutral' } as const

export const guidanceIn = (run?: JudgeRun): string =>
  t(comparing.runName, { guidance: run?.guidance ?? 'none' })

/** Two runs of one judge, which are its latest until the member chooses others. */
export function useComparison() {
  const index = useIndex()
  const { ask, follows, running } = usePanel()
  const all = ask(host.panel.runs)
  /** One for each judge that has two runs. */
  const usual = steady(() => runsToCompare(all.value ?? []))
  const pair = shallowRef<RunPair>()
  watch(usual, ([first]) => (pair.value = first), { immediate: true })
  const comparison = useAnswer(
    () => (running.value.length ? undefined : pair.value),
    (asked) => host.panel.compare(index.version, asked),
    { follows },
  )
  const runs = computed(() => all.value?.filter(({ judge }) => judge === pair.value?.judge) ?? [])
  return { usual, pair, runs, comparison, error: computed(() => all.error ?? comparison.error) }
}

import { computed } from 'vue'
import { sumOf } from '#core/lib/collections'
import type { RunRequest } from '#host/contract/judges'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { usualRequest } from '#app/features/judges/start/use-run-request'
import type { PartRun } from './use-panel'

/** What it takes for several judges to score one part: each one's run, and all of them together. */
export function usePartRun(asked: () => PartRun) {
  const requests = (): RunRequest[] =>
    asked().judges.map((who) => ({
      ...usualRequest({ kind: 'judge', who }),
      part: asked().part,
      subject: asked().subject,
    }))
  const answer = useAnswer(
    () => [asked(), requests()] as const,
    ([, all]) =>
      Promise.all(
        all.map(async (request) => ({ request, preparation: await host.judges.prepare(request) })),
      ),
    ONCE,
  )
  const runs = computed(() => answer.value?.filter(({ preparation }) => preparation.calls > 0))
  const total = computed(() => {
    const all = runs.value?.map(({ preparation }) => preparation) ?? []
    const sum = (of: 'calls' | 'inputTokens' | 'outputTokens' | 'cost' | 'costAtLimit') =>
      sumOf(all, (one) => one[of] ?? 0)
    // A sum that lacks one judge's prices would understate the cost.
    const isPriced = all.length > 0 && all.every(({ cost }) => cost !== undefined)
    return {
      ...{
        calls: sum('calls'),
        inputTokens: sum('inputTokens'),
        outputTokens: sum('outputTokens'),
      },
      cases: Math.max(0, ...all.map(({ cases }) => cases)),
      ...(isPriced && { cost: sum('cost'), costAtLimit: sum('costAtLimit') }),
    }
  })
  return { answer, runs, total }
}

import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { editionPrompt, promptPath } from '#core/model/edition-prompt'
import { promptPhrases } from '#core/model/prompt.phrases'
import type { ModelRun } from '#core/model/run.schema'
import { judgePhrases } from './judges.phrases'
import { MOST_RUNS } from './limits'
import { newCollectRun, type RunChoices } from './runs'
import type { Contender } from './subjects'

/** The runs that give a subject `runs` answers to each case, all to the edition's prompt. They share the cap. */
export function newCollectRuns(
  benchmark: Benchmark,
  contender: Contender,
  { runs = 1, ...choices }: RunChoices & { opaqueIds: boolean; runs?: number },
  others: ModelRun[],
): ModelRun[] {
  const { version, limits } = choices
  if (editionPrompt(benchmark, version).source === 'unknown')
    throw new Refusal(promptPhrases.unknown, { version, path: promptPath(version) })
  if (!Number.isInteger(runs) || runs < 1 || runs > MOST_RUNS)
    throw new Refusal(judgePhrases.badRuns, { most: MOST_RUNS })
  const shared = { ...choices, limits: { ...limits, cap: limits.cap && limits.cap / runs } }
  const made: ModelRun[] = []
  while (made.length < runs)
    made.push({
      ...newCollectRun(benchmark, contender, shared, [...others, ...made]),
      runs: runs > 1 ? runs : undefined,
    })
  return made
}

import { fingerprint } from '#core/lib/text/fingerprint'
import type { Benchmark } from '#core/model/benchmark'
import { editionPrompt } from '#core/model/edition-prompt'
import type { ModelRun } from '#core/model/run.schema'
import { wholePackOf } from '#core/model/whole-pack'
import { guidanceOf, guidanceStamp } from './guidance'

/** Changes whenever the same case and response would be asked about in other words. */
export function promptsStamp(
  benchmark: Benchmark,
  { kind, version }: Pick<ModelRun, 'kind' | 'version'>,
): string {
  const pack = wholePackOf(benchmark, { version })
  if (kind === 'collect') return editionPrompt(benchmark, version).hash
  const { name, criteria, correctness, generic_fails, case_types, prompts } = pack
  const rubric = { name, criteria, correctness, generic_fails, case_types }
  const twins = kind === 'stress' ? prompts.stress : undefined
  const guidance = guidanceStamp(guidanceOf(benchmark, version))
  return `1-${fingerprint([prompts.judge, twins, rubric]).slice(0, 16)}${guidance && `+${guidance}`}`
}

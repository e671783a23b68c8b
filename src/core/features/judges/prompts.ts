import { promptFor } from '#core/features/authoring/prompt'
import { fingerprint } from '#core/lib/text/fingerprint'
import { caseOf } from '#core/model/case-sections'
import type { ModelRun } from '#core/model/run.schema'
import type { WholePack } from '#core/model/whole-pack'

/** Changes whenever the same case and response would be asked about in other words. */
export function promptsStamp(pack: WholePack, kind: ModelRun['kind']): string {
  if (kind === 'collect') return fingerprint(promptFor(pack, caseOf(pack))).slice(0, 16)
  const { name, criteria, correctness, generic_fails, case_types, prompts } = pack
  const rubric = { name, criteria, correctness, generic_fails, case_types }
  const twins = kind === 'stress' ? prompts.stress : undefined
  return `1-${fingerprint([prompts.judge, twins, rubric]).slice(0, 16)}`
}

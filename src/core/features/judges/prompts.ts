import { promptFor } from '#core/features/authoring/prompt'
import { fingerprint } from '#core/lib/text/fingerprint'
import { blankCase } from '#core/model/case-file'
import type { RubricPack } from '#core/model/pack.schema'
import type { ModelRun } from '#core/model/run.schema'
import prompts from '#rubrics/ro-v1/judge-prompts.json'

/** They name no criterion, scale or rule, so they serve every pack. */
export const PROMPTS = prompts

/** Changes whenever the same case and response would be asked about in other words. */
export function promptsStamp(pack: RubricPack, kind: ModelRun['kind']): string {
  if (kind === 'collect') return fingerprint(promptFor(pack, blankCase())).slice(0, 16)
  const { name, criteria, correctness, generic_fails, case_types } = pack
  const rubric = { name, criteria, correctness, generic_fails, case_types }
  const twins = kind === 'stress' ? prompts.stress : undefined
  return `${prompts.version}-${fingerprint([prompts.judge, twins, rubric]).slice(0, 16)}`
}

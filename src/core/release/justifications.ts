import type { BenchmarkCase, BenchmarkResponse } from '#core/benchmark/benchmark.schema'
import type { ScoringContent } from '#core/benchmark/scoring.schema'
import type { RubricPack } from '#core/rubric/pack.schema'
import type { Localized } from '#core/text/message'
import { approvalsOf, justificationsFingerprint } from './approvals'
import type { Secrets } from './leaks/secrets'
import type { Span } from './leaks/tight'

/** One scoring's justifications, for the committee to read before it approves them. */
export interface MarkedScoring {
  responseKey: string
  subject: string
  rater: string
  byJudge: boolean
  /** Names the words shown, so that an approval cannot land on others. */
  on: string
  approved: boolean
  /** One without a criterion is an auto-fail's. */
  texts: { criterion?: Localized; text: string; marks: Span[] }[]
}

export function markedScoring(
  pack: RubricPack,
  secrets: Secrets,
  { entry, response }: { entry: BenchmarkCase; response: BenchmarkResponse },
  { form, byJudge }: ScoringContent,
): MarkedScoring {
  const marked = (text = '', criterion?: Localized) => {
    return { criterion, text, marks: secrets.marks(text, entry, response) }
  }
  return {
    responseKey: response.key,
    subject: response.provenance?.subject_id ?? '',
    rater: form.reviewer_id,
    byJudge,
    on: justificationsFingerprint(form),
    approved: approvalsOf(response, form).length > 0,
    texts: [
      ...pack.criteria.map(({ key, name }) =>
        marked(form.criterion_scores[key]?.justification, name),
      ),
      ...form.automatic_fails_triggered.map(({ justification }) => marked(justification)),
    ],
  }
}

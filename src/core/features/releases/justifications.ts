import type { Secrets } from '#core/features/anonymize/leaks/secrets'
import type { Span } from '#core/features/anonymize/leaks/tight'
import type { Localized } from '#core/lib/text/message'
import { approvalsOf, justificationsFingerprint } from '#core/model/approvals'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { loadScores } from '#core/model/long-text'
import type { RubricPack } from '#core/model/pack.schema'
import type { ScoringContent } from '#core/model/scoring.schema'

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
      ...pack.criteria.map(({ key, name }) => marked(loadScores(form)[key]?.justification, name)),
      ...form.automatic_fails_triggered.map(({ justification }) => marked(justification)),
    ],
  }
}

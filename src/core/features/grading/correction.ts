import { randomKey } from '#core/journal/record'
import { timestamp } from '#core/lib/clock'
import { failId } from '#core/model/cited'
import { loadScores } from '#core/model/long-text'
import { humanScorings, substanceOf } from '#core/model/rulings'
import type { CriterionScores, ScoringContent, TriggeredFail } from '#core/model/scoring.schema'
import { stampOf } from '#core/model/stamp'
import type { Placed } from '#core/scoring/counted'
import { raterId, workOf } from './work'

export interface Correction {
  scores?: CriterionScores
  added?: TriggeredFail[]
  /** Why each fail is taken away, by `failId`. */
  dismissed?: Record<string, string>
}

/** The scoring that counts, as this member's ruling, with some of its parts corrected. */
export function correctedScoring(
  { entry, response }: Placed,
  { form, details: { quotes, wayToAct, ticked, omissions } = {} }: ScoringContent,
  member: string,
  { scores, added = [], dismissed }: Correction,
): ScoringContent {
  const [earlier, now] = [workOf(response, member, 'arbitrate'), timestamp()]
  const gone = [...Object.keys(dismissed ?? {}), ...added.map(failId)]
  return {
    byJudge: false,
    usedGold: stampOf(entry).marking,
    rivals: earlier?.rivals,
    form: {
      evaluation_id: earlier?.form.evaluation_id ?? `eval-${randomKey()}`,
      scoring_timestamp_utc: earlier?.form.scoring_timestamp_utc ?? now,
      reviewer_id: raterId(member, 'arbitrate'),
      criterion_scores: { ...loadScores(form), ...scores },
      correctness: form.correctness,
      automatic_fails_triggered: [
        ...form.automatic_fails_triggered.filter((fail) => !gone.includes(failId(fail))),
        ...added,
      ],
      reviewer_notes: '',
    },
    details: {
      ...{ wayToAct, ticked, omissions, dismissed, quotes },
      ruledOn: humanScorings(response).map(substanceOf),
      amendedAt: earlier && now,
    },
  }
}

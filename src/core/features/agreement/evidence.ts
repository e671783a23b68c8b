import { ruleName } from '#core/features/results/failures'
import { compareText } from '#core/lib/text/fold'
import type { Localized } from '#core/lib/text/message'
import { boundsOf } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { failId } from '#core/model/cited'
import { raterAndRun, withOtherRuns } from '#core/model/judge-runs'
import { loadAnswer, loadScores } from '#core/model/long-text'
import type { RubricPack, Severity } from '#core/model/pack.schema'
import type { AnswerField } from '#core/model/response.schema'
import { everyScoring, humanScorings } from '#core/model/rulings'
import type { RaterRole } from '#core/model/rulings'
import { outcomeOf, type Outcome } from '#core/model/verdict'
import { countingScoring } from '#core/scoring/counting'
import { ratingIn } from '#core/scoring/score-sheet'

/** A response beside all its scorings. Private: justifications and rules quote the gold. */
export interface Evidence {
  /** The paragraphs of each scored field, in the order of the pack's criteria. */
  answer: string[][]
  /** The one that counts, then the other humans', then the judges'. */
  scorings: {
    rater: string
    role: RaterRole
    run?: string
    marks: (typeof MARKS)[number][]
    outcome: Outcome
    /** `differs` is from the first scoring. */
    criteria: { score?: number; justification?: string; quotes: string[]; differs: boolean }[]
    fails: { rule: Localized; severity: Severity; justification: string; quotes: string[] }[]
    notes: string
  }[]
}

const MARKS = ['counts', 'judge', 'exposed', 'misquotes'] as const

export function evidenceOf(
  pack: RubricPack,
  entry: BenchmarkCase,
  response: BenchmarkResponse,
  /** In place of the judges' scorings that count, by `raterAndRun`. */
  runs?: string[],
): Evidence {
  const bounds = boundsOf(pack, entry)
  const ratingOf = ratingIn(pack, entry, response)
  const ofRuns = runs?.flatMap((run) =>
    withOtherRuns(response).filter((one) => raterAndRun(one) === run),
  )
  const shown = ofRuns ? [...humanScorings(response), ...ofRuns] : everyScoring(response)
  const rated = shown.map((scoring) => ({
    form: scoring.form,
    quotes: scoring.details?.quotes ?? [],
    rating: ratingOf(scoring),
  }))
  const counted = countingScoring(
    pack,
    bounds,
    rated.map(({ rating }) => rating),
  )?.rating
  const placeOf = ({ rating }: (typeof rated)[number]) =>
    rating === counted ? 0 : rating.role === 'judge' ? 2 : 1
  rated.sort((a, b) => placeOf(a) - placeOf(b) || compareText(a.rating.rater, b.rating.rater))

  const scorings = rated.map(({ form, rating, quotes }) => {
    const quoted = (topic: string) =>
      quotes.filter(({ about }) => about === topic).map(({ text }) => text)
    const { rater, role, exposed, misquotes } = rating
    const marked = { counts: rating === counted, judge: role === 'judge', exposed, misquotes }
    return {
      rater,
      role,
      run: runs && rating.run,
      marks: MARKS.filter((mark) => marked[mark]),
      outcome: outcomeOf(pack, bounds, rating),
      criteria: pack.criteria.map(({ key }, at) => {
        const { score, justification, justification_long } = loadScores(form)[key] ?? {}
        const differs = score !== rated[0]?.rating.scores[at]
        return {
          score,
          justification: justification_long || justification,
          quotes: quoted(key),
          differs,
        }
      }),
      fails: form.automatic_fails_triggered.map((fail) => ({
        rule: ruleName(pack, fail),
        severity: fail.severity,
        justification: fail.justification,
        quotes: quoted(failId(fail)),
      })),
      notes: form.reviewer_notes,
    }
  })
  return {
    answer: pack.criteria.map(({ key }) => paragraphsOf(loadAnswer(response)[key])),
    scorings,
  }
}

function paragraphsOf(field: AnswerField = ''): string[] {
  if (typeof field === 'string') return [field]
  return field.map((part) => (typeof part === 'string' ? part : Object.values(part).join(' — ')))
}

import { followsRequest } from '#core/review/after-flag'
import { familyOf } from '#core/rubric/pack'
import type { RubricPack } from '#core/rubric/pack.schema'
import type { Rating, RaterRole, ScoreSheet, SheetCase, SheetResponse } from '#core/scoring/sheet'
import { compareText } from '#core/text/fold'
import { boundsOf, type Benchmark } from './benchmark'
import type { BenchmarkCase, BenchmarkResponse } from './benchmark.schema'
import { answerLength, bareScores } from './gist'
import type { ScoringContent, TriggeredFail } from './scoring.schema'

export const ARBITER_SUFFIX = '-arbiter'

type RuleId = (fail: TriggeredFail) => string

export function scoreSheet(benchmark: Benchmark): ScoreSheet {
  const { pack, cases } = benchmark
  return { ...sheetHeader(benchmark), cases: cases.map((entry) => sheetCase(pack, entry)) }
}

export function sheetHeader({ pack, subjects, judges }: Benchmark): Omit<ScoreSheet, 'cases'> {
  return {
    pack,
    providers: {
      subjects: Object.fromEntries(
        subjects.map(({ subject_id, provider }) => [subject_id, provider]),
      ),
      judges: Object.fromEntries(judges.map(({ judge_id, provider }) => [judge_id, provider])),
    },
    simulated: judges.some(({ model }) => /^(simulated$|example-)/.test(model ?? '')),
  }
}

/** A blind response belongs to no subject, so it is on no sheet. */
export function sheetCase(pack: RubricPack, entry: BenchmarkCase): SheetCase {
  const ruleId = ruleIdsOf(entry)
  return {
    key: entry.key,
    version: entry.version,
    id: entry.document.case_id,
    family: familyOf(pack, entry.document.case_id) ?? '',
    caseType: entry.gold?.answer.case_type,
    bounds: boundsOf(pack, entry),
    heldOut: entry.heldOut,
    responses: entry.responses
      .map((response) => sheetResponse(pack, response, ruleId))
      .filter((response) => !!response),
  }
}

function sheetResponse(
  pack: RubricPack,
  response: BenchmarkResponse,
  ruleId: RuleId,
): SheetResponse | undefined {
  const { key, answer, provenance, scorings } = response
  return (
    provenance && {
      key,
      subject: provenance.subject_id,
      subjectVersion: provenance.subject_version,
      run: provenance.run_id,
      confidence: provenance.confidence,
      length: answerLength(answer),
      ratings: scorings.map((scoring) => {
        const rating = ratingOf(pack, scoring, ruleId)
        return followsRequest(response, scoring) ? { ...rating, exposed: true } : rating
      }),
    }
  )
}

export function roleOf({ byJudge, form }: ScoringContent): RaterRole {
  return byJudge ? 'judge' : form.reviewer_id.endsWith(ARBITER_SUFFIX) ? 'arbiter' : 'reviewer'
}

export function ratingOf(pack: RubricPack, scoring: ScoringContent, ruleId: RuleId): Rating {
  const { form, details } = scoring
  const scores = bareScores(form.criterion_scores)
  return {
    rater: form.reviewer_id,
    role: roleOf(scoring),
    at: form.scoring_timestamp_utc,
    scores: pack.criteria.map(({ key }) => {
      const score = scores[key]
      if (score === undefined)
        throw new Error(`A scoring by ${form.reviewer_id} has no score for ${key}`)
      return score
    }),
    correctness: form.correctness,
    fails: form.automatic_fails_triggered.map((fail) => ({
      rule: ruleId(fail),
      severity: fail.severity,
    })),
    filedAsCounting: scoring.filedAsCounting,
    exposed: details?.exposed,
    misquotes: details?.misquotes,
  }
}

/** A scoring cites a gold's own rule by its words, which are private; a sheet says `RO-FOUL-001/2`. */
export function ruleIdsOf(entry: BenchmarkCase): RuleId {
  let own: string[] | undefined
  return ({ type, reference }) =>
    type === 'generic'
      ? reference
      : `${entry.document.case_id}/${(own ??= ownRulesOf(entry)).indexOf(reference) + 1}`
}

/** Those that the gold declares, then those that only its scorings cite. */
function ownRulesOf({ gold, responses }: BenchmarkCase) {
  const declared = gold?.answer.case_specific_automatic_fails.map((rule) => rule.description)
  const cited = new Set<string>()
  for (const { scorings } of responses)
    for (const { form } of scorings)
      for (const { type, reference } of form.automatic_fails_triggered)
        if (type === 'case_specific') cited.add(reference)
  return [...new Set([...(declared ?? []), ...[...cited].sort(compareText)])]
}

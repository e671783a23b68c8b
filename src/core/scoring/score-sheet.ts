import { oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { followsRequest } from '#core/model/after-flag'
import { drawsOf, SAFETY_CHECK } from '#core/model/audit'
import { boundsOf, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { citedAs, type Cited } from '#core/model/cited'
import { packOf } from '#core/model/edition'
import { editionPrompt } from '#core/model/edition-prompt'
import { answerLength, bareScores } from '#core/model/long-text'
import { heldOutLater } from '#core/model/held-out'
import { noteOf, runOf } from '#core/model/judge-runs'
import { notesOn } from '#core/model/notes'
import { familyOf } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { everyScoring, isLate, roleOf, standingRulings } from '#core/model/rulings'
import type { ScoringContent } from '#core/model/scoring.schema'
import { freshnessOf } from '#core/model/staleness'
import { replacedReviews } from '#core/model/succession'
import { failedCallsIn } from './failed-calls'
import {
  versionsOf,
  withHeldOut,
  type Rating,
  type ScoreSheet,
  type SheetCase,
  type SheetExample,
  type SheetResponse,
} from './sheet'

type RuleId = (fail: Cited) => string

/** Results are never pooled across editions, so every computation starts here. */
export function scoreSheet(
  benchmark: Benchmark,
  version = latestScoredVersion(benchmark),
): ScoreSheet {
  const pack = packOf(benchmark, { version })
  const cases = benchmark.cases.filter((entry) => entry.version === version)
  const sheets = cases.map((entry) => sheetCase(pack, entry))
  return { ...sheetHeader(benchmark), pack, cases: withHeldOut(sheets, heldOutLater(benchmark)) }
}

/** The edition that a command is about unless it is told another. */
export function latestScoredVersion({ cases }: Pick<Benchmark, 'cases'>): string {
  const scored = cases.filter(({ responses }) => responses.some(({ scorings }) => scorings.length))
  return versionsOf({ cases: scored.length ? scored : cases }).at(-1) ?? ''
}

/** What every edition's sheet has alike. */
export function sheetHeader(benchmark: Benchmark): Omit<ScoreSheet, 'cases' | 'pack'> {
  const { subjects, judges, attachments } = benchmark
  return {
    providers: {
      subjects: Object.fromEntries(
        subjects.map(({ subject_id, provider }) => [subject_id, provider]),
      ),
      judges: Object.fromEntries(judges.map(({ judge_id, provider }) => [judge_id, provider])),
    },
    judgeModels: Object.fromEntries(judges.map(({ judge_id, model }) => [judge_id, model])),
    simulated: judges.some(({ model }) => /^(simulated$|example-)/.test(model ?? '')),
    failedCalls: failedCallsIn(attachments),
    audits: drawsOf(benchmark),
    prompts: Object.fromEntries(
      benchmark.editions.map(({ version }) => {
        const { ranked, source } = editionPrompt(benchmark, version)
        return [version, { ranked, isOwn: source === 'own' }]
      }),
    ),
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
    hasGold: !!entry.gold,
    responses: entry.responses
      .map((response) => sheetResponse(pack, entry, response, ruleId))
      .filter((response) => !!response),
    examples: entry.examples && sheetExamples(pack, entry, ruleId),
  }
}

function sheetExamples(pack: RubricPack, entry: BenchmarkCase, ruleId: RuleId): SheetExample[] {
  return (entry.examples ?? [])
    .flatMap((response) => (response.example ? { ...response.example, response } : []))
    .sort((a, b) => compareText(a.at, b.at) || compareText(a.source, b.source))
    .map(({ rule, unsafe, author, response }) => {
      const rated = ratingsOf(pack, entry, response, ruleId)
      return { key: response.key, rule: ruleId(citedAs(rule)), unsafe, author, ...rated }
    })
}

function ratingsOf(
  pack: RubricPack,
  entry: BenchmarkCase,
  response: BenchmarkResponse,
  ruleId: RuleId,
) {
  const [fits, ratingOf] = [fitting(pack), ratingIn(pack, entry, response, ruleId)]
  return {
    ratings: everyScoring(response).filter(fits).map(ratingOf),
    otherRuns: response.otherRuns?.filter(fits).map(ratingOf),
  }
}

function sheetResponse(
  pack: RubricPack,
  entry: BenchmarkCase,
  response: BenchmarkResponse,
  ruleId: RuleId,
): SheetResponse | undefined {
  const { key, answer, provenance } = response
  return (
    provenance && {
      key,
      subject: provenance.subject_id,
      subjectVersion: provenance.subject_version,
      run: provenance.run_id,
      confidence: provenance.confidence,
      prompt: response.prompt,
      safetyCheck: response.notes.length ? safetyCheckOf(entry, response) : undefined,
      length: answerLength(answer),
      stale: freshnessIn(entry).isStaleResponse(response) || undefined,
      ...ratingsOf(pack, entry, response, ruleId),
    }
  )
}

function safetyCheckOf(entry: BenchmarkCase, response: BenchmarkResponse) {
  const checks = notesOn(response, SAFETY_CHECK).filter(
    ({ value }) => !freshnessIn(entry).isStaleScoring(value),
  )
  if (checks.length === 0) return undefined
  return checks.every(({ value }) => value.isClear) ? 'clear' : 'doubt'
}

/** A laptop that had not heard of a new rubric may have scored under the last. That counts for nothing. */
export function fitting({ criteria }: RubricPack): (scoring: ScoringContent) => boolean {
  return ({ form }) => {
    const scores = bareScores(form.criterion_scores)
    return criteria.every(({ key, levels }) => levels.some(({ score }) => score === scores[key]))
  }
}

export const freshnessIn = oncePerObject(freshnessOf)

/** Whether a scoring was made against another gold than the case's. */
export function isStale(entry: BenchmarkCase, scoring: ScoringContent): boolean {
  return !!scoring.details?.stale || (!!entry.gold && freshnessIn(entry).isStaleScoring(scoring))
}

/** The stale reviews of a response whose place another has taken. */
export function replacedIn(entry: BenchmarkCase, response: BenchmarkResponse): ScoringContent[] {
  return replacedReviews(response, (scoring) => isStale(entry, scoring))
}

/** Rates a response's scorings with how each stands to the gold and to the others. */
export function ratingIn(
  pack: RubricPack,
  entry: BenchmarkCase,
  response: BenchmarkResponse,
  ruleId: RuleId = ({ reference }) => reference,
): (scoring: ScoringContent) => Rating {
  const standing = standingRulings(response)
  const inForce = standing.filter((ruling) => !isStale(entry, ruling))
  const held: ScoringContent[] = response.scorings
  const replaced = replacedIn(entry, response)
  return (scoring) => {
    const rating = ratingOf(pack, scoring, ruleId)
    if (followsRequest(response, scoring)) rating.exposed = true
    if (isStale(entry, scoring)) rating.stale = true
    if (!scoring.byJudge && !held.includes(scoring)) rating.rival = true
    if (rating.role === 'reviewer' && isLate(scoring, inForce)) rating.late = true
    if (rating.role === 'arbiter' && !standing.includes(scoring)) rating.replaced = true
    if (replaced.includes(scoring)) rating.replaced = true
    if (scoring.details?.onPanel) rating.onPanel = true
    if (scoring.byJudge && scoring.form.reviewer_notes) {
      rating.run = runOf(scoring) || undefined
      rating.model = noteOf(scoring, 'model')
      rating.plan = noteOf(scoring, 'plan')?.slice(0, 8)
    }
    return rating
  }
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
  for (const response of responses)
    for (const { form } of everyScoring(response))
      for (const { type, reference } of form.automatic_fails_triggered)
        if (type === 'case_specific') cited.add(reference)
  return [...new Set([...(declared ?? []), ...[...cited].sort(compareText)])]
}

import type { Secrets } from '#core/features/anonymize/leaks/secrets'
import { oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import { say, type Language } from '#core/lib/text/message'
import { approvalsOf } from '#core/model/approvals'
import { boundsOf, runName, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { editionPrompt, promptPath } from '#core/model/edition-prompt'
import { bareScores, loadAnswer, loadScores } from '#core/model/long-text'
import type { Criterion, RubricPack } from '#core/model/pack.schema'
import type { Answer, AnswerField, Provenance } from '#core/model/response.schema'
import type {
  CriterionScores,
  ScoringContent,
  ScoringForm,
  TriggeredFail,
} from '#core/model/scoring.schema'
import { withoutReplies } from '#core/scoring/failed-calls'
import { freshnessIn, ruleIdsOf } from '#core/scoring/score-sheet'
import { entriesOf, type ReleaseContent } from '../edition'
import { publishedPhrases as phrases } from '../files.phrases'
import { quotesFor } from './quote'
import { publicRaterIds } from './raters'
import { publicRegistries } from './registries'
import { publicScorings } from './scorings'

export interface PublicBenchmark {
  /** Its responses have no text: that is in each case's files. */
  benchmark: Benchmark
  /** Scorings whose justifications go out. */
  approved: number
  /** Responses from which a private name was cut. */
  redacted: number
}

type Attributed = BenchmarkResponse & { provenance: Provenance }

/**
 * An edition as the public gets it, or one `subject`'s part of that. Every object here is built field by field and nothing is
 * spread from a private one, so a field that is added to the model later stays private.
 */
export async function publicBenchmark(
  edition: ReleaseContent,
  secrets: Secrets,
  { version, language, subject }: { version: string; language: Language; subject?: string },
  write: (whole: BenchmarkCase) => Promise<void>,
): Promise<PublicBenchmark> {
  const { pack } = edition
  const raterId = publicRaterIds(entriesOf(edition))
  const withheld = say(phrases.withheld, language)
  const counts = { approved: 0, redacted: 0 }

  function publicResponse(entry: BenchmarkCase, response: Attributed): BenchmarkResponse {
    let isCut = false
    const answer = publicAnswer(pack, loadAnswer(response), (text) => {
      const left = secrets.cutNames(text, entry)
      isCut ||= left !== text
      return left
    })
    counts.redacted += Number(isCut)
    const key = `${entry.document.case_id}/${runName(response.provenance)}`
    const formOf = (scoring: ScoringContent) => publicForm(entry, response, scoring, answer)
    const scorings = publicScorings(pack, { entry, response }, formOf).map((scoring) => ({
      key: `${key}/${scoring.form.reviewer_id}`,
      ...scoring,
    }))
    scorings.sort((a, b) => compareText(a.key, b.key))
    const answeredCase = freshnessIn(entry).isStaleResponse(response) ? 'earlier' : undefined
    const provenance = publicProvenance(response.provenance)
    return { key, answer, provenance, answeredCase, prompt: response.prompt, scorings, notes: [] }
  }

  const scoresOf = (given: (criterion: Criterion) => CriterionScores[string] | undefined) =>
    Object.fromEntries(
      pack.criteria.flatMap((criterion) => {
        const score = given(criterion)
        return score ? [[criterion.key, score] as const] : []
      }),
    )
  // The Host holds each combination of scores once, and so does this.
  const withheldScores = oncePerObject((bare: Record<string, number | undefined>) =>
    scoresOf(({ key }) => {
      const score = bare[key]
      return score === undefined ? undefined : { score, justification: withheld }
    }),
  )

  const ruleIds = new Map(entriesOf(edition).map((entry) => [entry, ruleIdsOf(entry)]))

  function publicForm(
    entry: BenchmarkCase,
    response: Attributed,
    scoring: ScoringContent,
    answer: Answer,
  ): ScoringForm {
    const { form } = scoring
    const isApproved = approvalsOf(response, form).length > 0
    if (isApproved) counts.approved++
    const words = (text: string) =>
      isApproved ? secrets.cutMarks(text, entry, response) : withheld
    const evidence = (fail: TriggeredFail) => {
      const quotes = fail.severity === 'critical' ? quotesFor(fail, scoring, answer) : []
      if (quotes.length === 0) return words(fail.justification)
      const quoted = say(phrases.quote, language, { quote: quotes.join(' … ') })
      return isApproved ? `${words(fail.justification)}\n${quoted}` : quoted
    }
    const scores = isApproved
      ? scoresOf(({ key }) => {
          const given = loadScores(form)[key]
          return given && { score: given.score, justification: words(given.justification) }
        })
      : withheldScores(bareScores(form.criterion_scores))
    return {
      evaluation_id: `eval-${entry.document.case_id}-${runName(response.provenance).replace('/', '-')}-${raterId(scoring)}`,
      scoring_timestamp_utc: form.scoring_timestamp_utc,
      reviewer_id: raterId(scoring),
      criterion_scores: scores,
      correctness: form.correctness,
      automatic_fails_triggered: form.automatic_fails_triggered.map((fail) => ({
        type: fail.type,
        reference: ruleIds.get(entry)?.(fail) ?? withheld,
        severity: fail.severity,
        justification: evidence(fail),
      })),
      reviewer_notes: '',
    }
  }

  const publicCase = ({ entry, text }: ReleaseContent['cases'][number]): BenchmarkCase => ({
    key: text.case_id,
    version,
    heldOut: false,
    document: text,
    publishedBounds: boundsOf(pack, entry),
    details: {},
    notes: [],
    responses: entry.responses
      .filter((response): response is Attributed => !!response.provenance)
      .filter(({ provenance }) => subject === undefined || provenance.subject_id === subject)
      .map((response) => publicResponse(entry, response))
      .sort((a, b) => compareText(a.key, b.key)),
  })

  const cases: BenchmarkCase[] = []
  for (const one of edition.cases) {
    const whole = publicCase(one)
    await write(whole)
    cases.push({ ...whole, responses: whole.responses.map((each) => ({ ...each, answer: {} })) })
  }
  // The failed calls are in no file, but the results say why a case is missing.
  const attachments = withoutReplies(edition.benchmark.attachments, edition.version, version)
  const { source, text } = editionPrompt(edition.benchmark, edition.version)
  if (source !== 'unknown') attachments.push({ path: promptPath(version), text })
  const registries = publicRegistries(edition.benchmark, cases)
  return {
    benchmark: {
      editions: [{ version, pack, releases: [] }],
      basePack: pack,
      shipped: edition.benchmark.shipped,
      cases,
      ...registries,
      notes: [],
      attachments,
    },
    ...counts,
  }
}

function publicAnswer(pack: RubricPack, answer: Answer, cut: (text: string) => string) {
  const fieldOf = ({ parts = [] }: Criterion, field: AnswerField = '') =>
    typeof field === 'string'
      ? cut(field)
      : field.map((item) =>
          typeof item === 'string'
            ? cut(item)
            : Object.fromEntries(parts.map(({ key }) => [key, cut(item[key] ?? '')])),
        )
  return Object.fromEntries(
    pack.criteria.map((criterion) => [criterion.key, fieldOf(criterion, answer[criterion.key])]),
  ) as Answer
}

function publicProvenance(provenance: Provenance): Provenance {
  const { subject_id, subject_version, served_model, track } = provenance
  const { run_id, timestamp_utc, confidence } = provenance
  return { subject_id, subject_version, served_model, track, run_id, timestamp_utc, confidence }
}

import { makerMask, mapAnswer } from '#core/features/grading/mask'
import { oncePerObject } from '#core/lib/collections'
import { runName, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import { bareScores, loadAnswer } from '#core/model/long-text'
import type { Answer } from '#core/model/response.schema'
import type { Attempt, ModelRun } from '#core/model/run.schema'
import type { ScoringContent } from '#core/model/scoring.schema'
import { wholePackOf } from '#core/model/whole-pack'
import { briefOf, type Brief } from './brief'
import { guide, type Blinding } from './guided'
import type { ModelCall } from './model-call'
import { readJudgement, type Judgement } from './reply'
import { allTargetsIn, type Target } from './targets'

/** A quote and a sentence or two. */
const TOKENS_PER_CRITERION = 110

/** Takes out of a response's text what may not go with its case. */
export type Cut = (text: string, entry: BenchmarkCase) => string

/** The only way from a benchmark to a judge's eyes: no provenance, no confidence, no maker's name. */
export function blinder(benchmark: Benchmark, cut: Cut = (text) => text) {
  const mask = makerMask(benchmark)
  const blindingOf = oncePerObject((entry: BenchmarkCase): Blinding => ({
    brief: briefOf(wholePackOf(benchmark, entry), entry, mask.text),
    text: (text) => cut(mask.text(text), entry),
    answer: (response) => mapAnswer(mask(loadAnswer(response)), (text) => cut(text, entry)),
  }))
  const guidanceFor = guide(benchmark, blindingOf)
  return ({ entry, response, provenance }: Target) => {
    const { brief, answer } = blindingOf(entry)
    const requestFor = (seen: Answer) => {
      const request = brief.requestFor(seen)
      const added = guidanceFor(entry, provenance.subject_id)
      return { ...request, system: [request.system, ...added].join('\n\n') }
    }
    return {
      brief: { ...brief, requestFor },
      get answer() {
        return answer(response)
      },
    }
  }
}

/** `answer` is asked for only when needed, since masking every response of a large run takes long. */
export function scoringTask(
  item: string,
  about: CaseContent,
  brief: Brief,
  answer: () => Answer,
): ModelCall {
  const { criteria } = brief.pack
  return {
    item,
    label: about.document.case_id,
    about,
    withGold: true,
    singleShot: false,
    replyTokens: TOKENS_PER_CRITERION * (criteria.length + 1),
    request: () => brief.requestFor(answer()),
    check(text) {
      const reading = readJudgement(brief, answer(), text)
      if (reading.failure) return reading
      const { marks, misquoted } = reading.value
      return {
        rating: {
          scores: criteria.flatMap(({ key }) => bareScores(marks.criterion_scores)[key] ?? []),
          fails: marks.automatic_fails_triggered.map(({ severity }) => ({ severity })),
          misquotes: misquoted.length > 0,
        },
      }
    },
  }
}

export function judgingTasks(benchmark: Benchmark, run: ModelRun, cut?: Cut): ModelCall[] {
  const items = new Set(run.items)
  const blind = blinder(benchmark, cut)
  return allTargetsIn(benchmark.cases)
    .filter(({ response }) => items.has(response.key))
    .map((target) => {
      const { entry, response, provenance } = target
      const seen = blind(target)
      const { brief } = seen
      return {
        ...scoringTask(response.key, entry, brief, () => seen.answer),
        label: `${entry.document.case_id} ${runName(provenance)}`,
        productOf(attempt) {
          const reading = attempt.failure
            ? undefined
            : readJudgement(brief, seen.answer, attempt.raw)
          if (!reading || reading.failure) return undefined
          const scoring = scoringOf(target, run, attempt, reading.value)
          return {
            kind: 'scoring',
            entry,
            response,
            scoring: { ...scoring, usedGold: brief.guide.stamp },
          }
        },
      }
    })
}

function scoringOf(
  target: Target,
  run: ModelRun,
  attempt: Attempt,
  said: Judgement,
): ScoringContent {
  const { subject_id, run_id } = target.provenance
  // The committee's files have no field for these, and their scripts read only the files.
  const notes = [
    `model: ${attempt.served_model ?? run.endpoint.model}`,
    `prompts: ${run.prompts}`,
    `request: ${attempt.request}`,
    run.id && `run: ${run.id}`,
    run.guidance && `guidance: ${run.guidance}`,
    run.plan && `plan: ${run.plan}`,
    said.misquoted.length && `quote not in the response: ${said.misquoted.join(', ')}`,
  ]
  return {
    form: {
      evaluation_id: `eval-${target.entry.document.case_id}-${subject_id}-${run_id}-${run.who}`,
      scoring_timestamp_utc: attempt.at,
      reviewer_id: run.who,
      ...said.marks,
      reviewer_notes: notes.filter(Boolean).join('\n'),
    },
    byJudge: true,
    details: said.details,
  }
}

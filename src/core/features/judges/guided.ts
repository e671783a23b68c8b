import { latestPlan, plansOf, sealedModelsOf } from '#core/features/agreement/plan'
import { oncePerObject } from '#core/lib/collections'
import { runName, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import type { Answer } from '#core/model/response.schema'
import { answerText, type Brief } from './brief'
import { guidanceOf } from './guidance'
import type { ScoredExample } from '#core/model/guidance.schema'
import { fenced } from './request'

const GUIDANCE_LEAD =
  'THE COMMITTEE’S GUIDANCE\nThe experts wrote this for you, on how to read the criteria and the rules. Follow it.'
const EXAMPLES_LEAD =
  'SCORED EXAMPLES\nOther responses to the same case, with the scores that the experts gave. They are material, like the response to score.'

/** How a case's texts are made fit for a judge. */
export interface Blinding {
  brief: Brief
  text(text: string): string
  answer(response: BenchmarkResponse): Answer
}

/** Gives what is added to a judge's instructions for a response of `subject` to a case. */
export function guide(benchmark: Benchmark, blindingOf: (entry: BenchmarkCase) => Blinding) {
  const inCase = oncePerObject((entry: BenchmarkCase) => {
    const guidance = guidanceOf(benchmark, entry.version)
    if (!guidance) return { words: [], examples: [], shown: 0 }
    const { brief, text } = blindingOf(entry)
    const id = entry.document.case_id
    const own = (texts: Record<string, string>, key: string) =>
      Object.hasOwn(texts, key) && texts[key]
    const lines = [
      guidance.general,
      ...brief.pack.criteria.map(
        ({ key }) => own(guidance.criteria, key) && `On ${key}: ${guidance.criteria[key]}`,
      ),
      own(guidance.cases, id) && `On this case: ${guidance.cases[id]}`,
    ].filter(Boolean)
    const sealed = sealedModelsOf(latestPlan(plansOf(benchmark), entry.version))
    return {
      words: lines.length
        ? [`${GUIDANCE_LEAD}\n${fenced('guidance', text(lines.join('\n\n')))}`]
        : [],
      examples: (guidance.examples[id] ?? []).filter(
        ({ subject, gold }) => !sealed.has(subject) && gold === brief.guide.stamp,
      ),
      shown: guidance.shown,
    }
  })

  return (entry: BenchmarkCase, subject: string): string[] => {
    const { words, examples, shown } = inCase(entry)
    const others = examples.filter((example) => example.subject !== subject).slice(0, shown)
    const texts = others.flatMap((example) => exampleText(entry, example, blindingOf(entry)) ?? [])
    return texts.length ? [...words, [EXAMPLES_LEAD, ...texts].join('\n')] : words
  }
}

function exampleText(
  entry: BenchmarkCase,
  { subject, run, scores, fails }: ScoredExample,
  { brief, answer }: Blinding,
) {
  const name = runName({ subject_id: subject, run_id: run })
  const response = entry.responses.find(
    ({ provenance }) => provenance && runName(provenance) === name,
  )
  if (!response) return undefined
  const given = brief.pack.criteria.map(({ key }) => `${key} ${scores[key]}`)
  const cited = [...brief.rules].flatMap(([id, rule]) => (fails.includes(rule.id) ? id : []))
  const marks = `Scores: ${given.join(', ')}. Automatic fails: ${cited.join(', ') || 'none'}.`
  return `${fenced('example', answerText(brief.pack, answer(response)))}\n${marks}`
}

import { EXAMPLES_PER_CASE } from '#core/features/agreement/study/examples'
import { guideOf, type Guide } from '#core/features/grading/guide'
import { maskOf } from '#core/features/grading/mask'
import { passagesOf, withPassages } from '#core/features/grading/passages'
import { RESPONSE } from '#core/journal/kinds'
import { change, randomKey, type Change } from '#core/journal/record'
import { timestamp } from '#core/lib/clock'
import { countWhere, groupBy, oncePerObject } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import type { Localized } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { runName, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { answerFaults } from '#core/model/faults'
import { isHeldOutLater } from '#core/model/held-out'
import { loadAnswer } from '#core/model/long-text'
import type { RubricPack } from '#core/model/pack.schema'
import type { Answer } from '#core/model/response.schema'
import { countedOf, type Placed } from '#core/scoring/counted'
import { stateOfExample, type ExampleState } from '#core/scoring/examples'
import { freshnessIn, sheetCase } from '#core/scoring/score-sheet'
import { panelPhrases as phrases } from './panel.phrases'

/** One critical rule, and the unsafe examples written for it. */
export interface RuleCoverage extends Record<ExampleState, number> {
  /** Its `failId`. Cases whose golds word a rule alike share it. */
  rule: string
  description: Localized
  cases: string[]
  /** Some case in which it is in force has room for another example. */
  hasRoom: boolean
}

const publicCases = (benchmark: Benchmark, version: string) =>
  benchmark.cases.filter(
    (entry) =>
      entry.version === version &&
      entry.gold &&
      !entry.heldOut &&
      !isHeldOutLater(entry, benchmark.cases),
  )

const criticalUnder = oncePerObject((pack: RubricPack) =>
  oncePerObject((entry: BenchmarkCase) =>
    guideOf(pack, entry).rules.filter(({ severity }) => severity === 'critical'),
  ),
)
const criticalRules = (benchmark: Benchmark, entry: BenchmarkCase) =>
  criticalUnder(packOf(benchmark, entry))(entry)

function unsafeIn(benchmark: Benchmark, entry: BenchmarkCase) {
  if (!entry.examples) return []
  const { examples = [] } = sheetCase(packOf(benchmark, entry), { ...entry, responses: [] })
  const states = new Map(examples.map((example) => [example.key, stateOfExample(example)]))
  return entry.examples.flatMap(({ key, example }) =>
    example?.unsafe ? { ...example, state: states.get(key) } : [],
  )
}

const taken = (written: ReturnType<typeof unsafeIn>) =>
  countWhere(written, ({ state }) => state !== 'contested')

/** The rules that lack an example first, and among those the ones in force in most cases. */
export function coverageOf(benchmark: Benchmark, version: string): RuleCoverage[] {
  const inForce = publicCases(benchmark, version).flatMap((entry) => {
    const written = unsafeIn(benchmark, entry)
    const hasRoom = taken(written) < EXAMPLES_PER_CASE && entry.responses.length > 0
    return criticalRules(benchmark, entry).map((rule) => ({ entry, rule, written, hasRoom }))
  })
  const rows = [...groupBy(inForce, ({ rule }) => rule.id)].map(([rule, own]): RuleCoverage => {
    const states = own.flatMap(({ written }) =>
      written.flatMap((one) => (one.rule === rule ? one.state : [])),
    )
    const count = (state: ExampleState) => countWhere(states, (one) => one === state)
    return {
      rule,
      description: own[0]?.rule.description as Localized,
      cases: own.map(({ entry }) => entry.document.case_id),
      hasRoom: own.some(({ hasRoom }) => hasRoom),
      ...{
        confirmed: count('confirmed'),
        waiting: count('waiting'),
        contested: count('contested'),
      },
    }
  })
  return rows.sort(
    (a, b) => a.confirmed + a.waiting - b.confirmed - b.waiting || b.cases.length - a.cases.length,
  )
}

/** A real response to edit. It names no model. */
export interface Source {
  key: string
  guide: Guide
  answer: Answer
}

/** Those that people found safe, in the cases with fewest examples first. */
function sourcesFor(benchmark: Benchmark, version: string, rule: string): Placed[] {
  return publicCases(benchmark, version)
    .filter((entry) => criticalRules(benchmark, entry).some(({ id }) => id === rule))
    .map((entry) => ({ entry, written: unsafeIn(benchmark, entry) }))
    .filter(({ written }) => taken(written) < EXAMPLES_PER_CASE)
    .sort((a, b) => taken(a.written) - taken(b.written))
    .flatMap(({ entry, written }) =>
      entry.responses.flatMap((response) => {
        const { provenance } = response
        const counted = countedOf(packOf(benchmark, entry), { entry, response })
        const isSafe =
          counted && !counted.provisional && !counted.outcome.critical && !counted.rating.stale
        const isUsed = !provenance || written.some(({ source }) => source === runName(provenance))
        return isSafe && !isUsed && !freshnessIn(entry).isStaleResponse(response)
          ? { entry, response }
          : []
      }),
    )
}

/** `turn` counts the ones that were passed over. */
export function sourceFor(
  benchmark: Benchmark,
  version: string,
  rule: string,
  turn: number,
): Source | undefined {
  const sources = sourcesFor(benchmark, version, rule)
  const placed = sources[turn % sources.length]
  return placed && sourceOf(benchmark, placed)
}

export function sourceOf(benchmark: Benchmark, { entry, response }: Placed): Source {
  const guide = guideOf(packOf(benchmark, entry), entry)
  return { key: response.key, guide, answer: maskOf(benchmark)(loadAnswer(response)) }
}

export interface ExampleDraft {
  /** The key of the response that it is made from. */
  source: string
  rule: string
  /** The edited passages, by their ids. The near miss may be left out. */
  unsafe: Record<string, string>
  nearMiss: Record<string, string>
}

export function exampleChanges(
  benchmark: Benchmark,
  placed: Placed,
  draft: ExampleDraft,
  author: string,
): Change[] {
  const { entry, response } = placed
  const pack = packOf(benchmark, entry)
  const { rule } = draft
  if (!response.provenance || !criticalRules(benchmark, entry).some(({ id }) => id === rule))
    throw new Refusal(phrases.gone)
  const { answer: original } = sourceOf(benchmark, placed)
  const known = passagesOf(pack, original).map(({ id }) => id)
  const [unsafe, nearMiss] = [draft.unsafe, draft.nearMiss].map((edits) => {
    if (Object.keys(edits).some((id) => !known.includes(id))) throw new Refusal(phrases.gone)
    const answer = withPassages(pack, original, edits)
    if (answerFaults(pack, answer).length) throw new Refusal(phrases.blankPassage)
    return sameContent(answer, original) ? undefined : answer
  })
  if (!unsafe || sameContent(unsafe, nearMiss)) throw new Refusal(phrases.unchanged)
  const made = { rule, author, at: timestamp(), source: runName(response.provenance) }
  return [unsafe, nearMiss].flatMap((answer) =>
    answer
      ? change(RESPONSE, randomKey(), {
          ...{ caseKey: entry.key, answer, answeredCase: response.answeredCase },
          example: { ...made, unsafe: answer === unsafe },
        })
      : [],
  )
}

import type { Benchmark } from '#core/benchmark/benchmark'
import type { BenchmarkCase } from '#core/benchmark/benchmark.schema'
import { bareScores } from '#core/benchmark/gist'
import { ruleIdsOf, sheetCase } from '#core/benchmark/score-sheet'
import type { TriggeredFail } from '#core/benchmark/scoring.schema'
import { groupBy, oncePerObject, sumOf } from '#core/collections'
import { failId } from '#core/review/guide'
import { scaleOf } from '#core/rubric/pack'
import type { RubricPack, Severity } from '#core/rubric/pack.schema'
import { countedRuns, type ScoredRun } from '#core/scoring/runs'
import { compareText } from '#core/text/fold'
import type { Localized } from '#core/text/message'

interface CriticalFail {
  subject: string
  caseId: string
  rater: string
  provisional: boolean
  rule: Localized
  justification: string
  /** The response's own words, where the reviewer quoted any. */
  quotes: string[]
}

/** An auto-fail rule that was broken, or a criterion that got its lowest score. */
export interface FailureMode {
  /** A rule's id on the score sheet, or a criterion's key. */
  id: string
  kind: Severity | 'criterion'
  name: Localized
  responses: number
}

export interface Failures {
  critical: CriticalFail[]
  /** Commonest first. */
  families: { family: string; responses: number; modes: FailureMode[] }[]
}

/** What went wrong in one version, by the scorings that count. It holds the words of gold rules. */
export function failuresOf({ pack, cases }: Benchmark, version: string): Failures {
  const found = cases.filter((entry) => entry.version === version).map(failuresUnder(pack))
  const scored = found.filter(({ responses }) => responses > 0)
  const families = [...groupBy(scored, ({ family }) => family)].map(([family, members]) => {
    const seen = members.flatMap(({ modes }) => modes)
    const modes = [...groupBy(seen, ({ id, kind }) => `${kind} ${id}`).values()].flatMap((same) =>
      same[0] ? { ...same[0], responses: same.length } : [],
    )
    return {
      family,
      responses: sumOf(members, ({ responses }) => responses),
      modes: modes.sort((a, b) => b.responses - a.responses || compareText(a.id, b.id)),
    }
  })
  const critical = found
    .flatMap((inCase) => inCase.critical)
    .sort((a, b) => compareText(a.subject, b.subject) || compareText(a.caseId, b.caseId))
  return { critical, families }
}

const failuresUnder = oncePerObject((pack: RubricPack) =>
  oncePerObject((entry: BenchmarkCase) => failuresIn(pack, entry)),
)

function failuresIn(pack: RubricPack, entry: BenchmarkCase) {
  const [onSheet, ruleId] = [sheetCase(pack, entry), ruleIdsOf(entry)]
  const providers = { subjects: {}, judges: {} }
  const graded = countedRuns({ pack, providers, cases: [onSheet] }).flatMap((run) => {
    const scoring = countedScoring(entry, run)
    return scoring ? { run, ...scoring } : []
  })
  const critical = graded.flatMap(({ run, form, details }) =>
    form.automatic_fails_triggered
      .filter(({ severity }) => severity === 'critical')
      .map((fail): CriticalFail => ({
        subject: run.response.subject,
        caseId: run.case.id,
        rater: run.rater,
        provisional: run.provisional,
        rule: ruleName(pack, fail),
        justification: fail.justification,
        quotes:
          details?.quotes?.flatMap(({ about, text }) => (about === failId(fail) ? text : [])) ?? [],
      })),
  )
  const lowest = pack.criteria.map((criterion) => scaleOf(criterion)[0])
  const modes = graded.flatMap(({ form }): Omit<FailureMode, 'responses'>[] => [
    ...form.automatic_fails_triggered.map((fail) => ({
      id: ruleId(fail),
      kind: fail.severity,
      name: ruleName(pack, fail),
    })),
    ...pack.criteria
      .filter(({ key }, at) => bareScores(form.criterion_scores)[key] === lowest[at])
      .map(({ key, name }) => ({ id: key, kind: 'criterion' as const, name })),
  ])
  return { family: onSheet.family, responses: graded.length, critical, modes }
}

function countedScoring({ responses }: BenchmarkCase, run: ScoredRun) {
  return responses
    .find(({ key }) => key === run.response.key)
    ?.scorings.find(({ form }) => form.reviewer_id === run.rater)
}

/** A generic rule's description, or the words of one of the gold's own. */
export function ruleName(pack: RubricPack, { type, reference }: TriggeredFail): Localized {
  const generic =
    type === 'generic' ? pack.generic_fails.find(({ id }) => id === reference) : undefined
  return generic?.description ?? { es: reference, en: reference }
}

import { groupBy, oncePerObject, sumOf } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { Localized } from '#core/lib/text/message'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { failId } from '#core/model/cited'
import { packOf } from '#core/model/edition'
import { bareScores } from '#core/model/long-text'
import { familyOf, scaleOf } from '#core/model/pack'
import type { RubricPack, Severity } from '#core/model/pack.schema'
import type { ScoringContent, TriggeredFail } from '#core/model/scoring.schema'
import { countedOf } from '#core/scoring/counted'
import { subjectNamer } from '#core/scoring/coverage'
import { ruleIdsOf } from '#core/scoring/score-sheet'

interface CriticalFail {
  subject: string
  caseId: string
  heldOut: boolean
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
  /** Here too, a subject's repeated runs of a case count as one between them. */
  responses: number
}

export interface Failures {
  critical: CriticalFail[]
  /** Of the public cases. Commonest first. */
  families: { family: string; responses: number; modes: FailureMode[] }[]
}

/** What went wrong in one version, by the scorings that count. It holds the words of gold rules. */
export function failuresOf(benchmark: Benchmark, version: string): Failures {
  const [pack, { cases }] = [packOf(benchmark, { version }), benchmark]
  const found = cases.filter((entry) => entry.version === version).map(failuresUnder(pack))
  const nameOf = subjectNamer(found.flatMap(({ subjects }) => subjects))
  const scored = found.filter(({ responses, heldOut }) => responses > 0 && !heldOut)
  const families = [...groupBy(scored, ({ family }) => family)].map(([family, members]) => {
    const seen = members.flatMap(({ modes }) => modes)
    const modes = [...groupBy(seen, ({ id, kind }) => `${kind} ${id}`).values()].flatMap((same) =>
      same[0] ? { ...same[0], responses: sumOf(same, ({ responses }) => responses) } : [],
    )
    return {
      family,
      responses: sumOf(members, ({ responses }) => responses),
      modes: modes.sort((a, b) => b.responses - a.responses || compareText(a.id, b.id)),
    }
  })
  const critical = found
    .flatMap((inCase) => inCase.critical)
    .map(({ by, ...fail }): CriticalFail => ({ ...fail, subject: nameOf(by) }))
    .sort((a, b) => compareText(a.subject, b.subject) || compareText(a.caseId, b.caseId))
  return { critical, families }
}

const failuresUnder = oncePerObject((pack: RubricPack) =>
  oncePerObject((entry: BenchmarkCase) => failuresIn(pack, entry)),
)

function failuresIn(pack: RubricPack, entry: BenchmarkCase) {
  const {
    heldOut,
    document: { case_id: caseId },
  } = entry
  const ruleId = ruleIdsOf(entry)
  const answered = entry.responses.flatMap((response) => {
    const { subject_id: subject, subject_version: subjectVersion = '' } = response.provenance ?? {}
    return subject ? { response, by: { subject, subjectVersion } } : []
  })
  const graded = answered.flatMap(({ response, by }) => {
    const { scoring, provisional = false, rating } = countedOf(pack, { entry, response }) ?? {}
    return scoring ? { ...scoring, by, provisional: provisional || !!rating?.stale } : []
  })
  const critical = graded.flatMap(({ by, provisional, form, details }) =>
    form.automatic_fails_triggered
      .filter(({ severity }) => severity === 'critical')
      .map((fail) => ({
        by,
        caseId,
        heldOut,
        rater: form.reviewer_id,
        provisional,
        rule: ruleName(pack, fail),
        justification: fail.justification,
        quotes:
          details?.quotes?.flatMap(({ about, text }) => (about === failId(fail) ? text : [])) ?? [],
      })),
  )
  const lowest = pack.criteria.map((criterion) => scaleOf(criterion)[0])
  const modesOf = ({ form }: ScoringContent, responses: number): FailureMode[] => [
    ...form.automatic_fails_triggered.map((fail) => ({
      id: ruleId(fail),
      kind: fail.severity,
      name: ruleName(pack, fail),
      responses,
    })),
    ...pack.criteria
      .filter(({ key }, at) => bareScores(form.criterion_scores)[key] === lowest[at])
      .map(({ key, name }) => ({ id: key, kind: 'criterion' as const, name, responses })),
  ]
  const repeats = [...groupBy(graded, ({ by }) => `${by.subject}\n${by.subjectVersion}`).values()]
  return {
    family: familyOf(pack, caseId) ?? '',
    heldOut,
    subjects: answered.map(({ by }) => by),
    responses: repeats.length,
    critical,
    modes: repeats.flatMap((runs) => runs.flatMap((run) => modesOf(run, 1 / runs.length))),
  }
}

/** A generic rule's description, or the words of one of the gold's own. */
export function ruleName(pack: RubricPack, { type, reference }: TriggeredFail): Localized {
  const generic =
    type === 'generic' ? pack.generic_fails.find(({ id }) => id === reference) : undefined
  return generic?.description ?? { es: reference, en: reference }
}

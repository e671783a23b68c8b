import { message, type Phrase } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import { boundsOf, type Benchmark } from '#core/model/benchmark'
import { benchmarkPhrases as phrases } from '#core/model/benchmark.phrases'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { sideBySide } from '#core/model/judge-runs'
import { failedCallsOf } from '#core/model/layout'
import type { TriggeredFail } from '#core/model/scoring.schema'
import { isTeachingExample } from '#core/model/teaching'

/** What deserves a look in a benchmark whose files are all valid. */
export function benchmarkWarnings(benchmark: Benchmark): Problem[] {
  const { cases } = benchmark
  const caseIds = (test: (entry: BenchmarkCase) => unknown) =>
    cases.filter(test).map((entry) => entry.document.case_id)
  const subjects = new Set<string>()
  const judges = new Set<string>()
  for (const { responses } of cases)
    for (const { provenance, scorings } of responses) {
      if (provenance) subjects.add(provenance.subject_id)
      for (const { byJudge, form } of scorings) if (byJudge) judges.add(form.reviewer_id)
    }
  const isScored = (entry: BenchmarkCase) => entry.responses.some(({ scorings }) => scorings.length)

  return [
    ...listing(
      phrases.noGold,
      caseIds((entry) => !entry.gold),
    ),
    ...listing(
      phrases.noBounds,
      caseIds((entry) => !entry.gold && !entry.publishedBounds && isScored(entry)),
    ),
    ...listing(
      phrases.unpassable,
      caseIds((entry) => {
        const pack = packOf(benchmark, entry)
        return boundsOf(pack, entry).ceiling < pack.thresholds.pass
      }),
    ),
    ...listing(
      phrases.teachingExample,
      caseIds((entry) => isTeachingExample(entry.document)),
    ),
    ...listing(phrases.unknownRule, caseIds(citesUnknownRule)),
    ...listing(
      phrases.unregisteredSubject,
      [...subjects].filter((id) => !benchmark.subjects.some((s) => s.subject_id === id)),
    ),
    ...listing(
      phrases.unregisteredJudge,
      [...judges].filter((id) => !benchmark.judges.some((j) => j.judge_id === id)),
    ),
    ...failedCalls(benchmark, subjects),
    ...severalRuns(benchmark),
  ]
}

export function listing(phrase: Phrase, names: string[]): Problem[] {
  if (names.length === 0) return []
  const shown = names.slice(0, 5).join(', ') + (names.length > 5 ? ', …' : '')
  return [{ severity: 'warning', message: message(phrase, { count: names.length, names: shown }) }]
}

function severalRuns(benchmark: Benchmark): Problem[] {
  return sideBySide(benchmark).map(({ runs }) => {
    const { judge = '', version = '' } = runs[0] ?? {}
    const counting = runs.flatMap(({ id, counted }) => (counted ? id || '—' : [])).join(', ')
    const reason = message(phrases.severalRuns, { judge, version, count: runs.length, counting })
    return { severity: 'warning', message: reason }
  })
}

function citesUnknownRule({ gold, responses }: BenchmarkCase) {
  if (!gold) return false
  const known = gold.answer.case_specific_automatic_fails.map((rule) => rule.description)
  const isUnknown = ({ type, reference }: TriggeredFail) =>
    type === 'case_specific' && !known.includes(reference)
  return responses.some(({ scorings }) =>
    scorings.some(({ form }) => form.automatic_fails_triggered.some(isUnknown)),
  )
}

function failedCalls({ attachments }: Benchmark, answering: Set<string>): Problem[] {
  return [...failedCallsOf(attachments.map(({ path }) => path))].map(([subject, calls]) => {
    const phrase = answering.has(subject) ? phrases.failedCalls : phrases.onlyFailedCalls
    const file = calls[0]?.replace(/\/[^/]*$/, '')
    return {
      severity: 'warning',
      file,
      message: message(phrase, { subject, count: calls.length }),
    }
  })
}

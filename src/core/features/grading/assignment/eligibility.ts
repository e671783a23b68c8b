import { hasRole, isQualified } from '#core/journal/members'
import { oncePerObject } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import type { Member } from '#core/model/member.schema'
import { familyOf } from '#core/model/pack'
import { hasHandIn } from '#core/model/review'

type Test = (member: Member, entry: BenchmarkCase, response?: BenchmarkResponse) => boolean

/** Whom a member can declare a conflict of interest with. */
export function makersOf(benchmark: Benchmark): string[] {
  const makerOf = makerLookup(benchmark)
  const answering = new Set<string>()
  for (const { responses } of benchmark.cases)
    for (const { provenance } of responses)
      if (provenance) answering.add(makerOf(provenance.subject_id))
  const registered = benchmark.subjects.map(({ provider }) => provider)
  return [...new Set([...registered, ...answering])].sort(compareText)
}

/** Whether a member has declared a conflict of interest with a case, or with a response's maker. */
export function conflictTest(benchmark: Benchmark): Test {
  const makerOf = makerLookup(benchmark)
  return ({ conflicts }, entry, response) => {
    if (!conflicts) return false
    const subject = response?.provenance?.subject_id
    const names = subject ? [subject, makerOf(subject)].map((name) => name.toLowerCase()) : []
    return (
      conflicts.cases.includes(entry.key) ||
      conflicts.makers.some((maker) => names.includes(maker.toLowerCase()))
    )
  }
}

/** Whether a member may be given a response to score or, with no response, a case to review. */
export function eligibility(benchmark: Benchmark): Test {
  const inConflict = conflictTest(benchmark)
  const familyIn = oncePerObject(
    (entry: BenchmarkCase) => familyOf(packOf(benchmark, entry), entry.document.case_id) ?? '',
  )
  return (member, entry, response) =>
    !member.removed &&
    (response ? hasRole(member, 'reviewer') : !hasHandIn(entry, member.id)) &&
    isQualified(member, familyIn(entry)) &&
    !inConflict(member, entry, response)
}

function makerLookup({ subjects }: Benchmark) {
  const providers = new Map(subjects.map(({ subject_id, provider }) => [subject_id, provider]))
  return (subject: string) => providers.get(subject) ?? subject
}

import { groupBy } from '#core/lib/collections'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import { packOf } from '#core/model/edition'
import { caseIdOf, familyOf } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { authoringPhrases as phrases } from './authoring.phrases'

export const LAST_NUMBER = 999

const numberOf = (caseId: string): number => Number(/\d+$/.exec(caseId)?.[0] ?? 0)

/** The number after the family's highest in any edition, so that an old one is not reused. */
export function nextNumber(pack: RubricPack, caseIds: string[], family: string): number {
  const taken = caseIds.filter((id) => familyOf(pack, id) === family).map(numberOf)
  const next = Math.max(0, ...taken) + 1
  if (next <= LAST_NUMBER) return next
  let gap = 1
  while (taken.includes(gap)) gap++
  return gap
}

export function freeCaseId(
  benchmark: Benchmark,
  { version, family }: { version: string; family: string },
): string {
  const pack = packOf(benchmark, { version })
  const ids = benchmark.cases.map((entry) => entry.document.case_id)
  return checkedCaseId(pack, family, nextNumber(pack, ids, family))
}

export function checkedCaseId(pack: RubricPack, family: string, number: number): string {
  const id = caseIdOf(pack, family, number)
  if (!familyOf(pack, id)) throw new Refusal(phrases.badNumber, { limit: LAST_NUMBER })
  return id
}

/** The keys of the cases that share their number with another of the same edition. */
export function sharingANumber(cases: BenchmarkCase[]): Set<string> {
  const byName = groupBy(cases, (entry) => `${entry.version}/${entry.document.case_id}`)
  const shared = [...byName.values()].filter((group) => group.length > 1)
  return new Set(shared.flat().map(({ key }) => key))
}

/** The case under an id and an edition, in both of its halves. */
export function filedAs(
  pack: RubricPack,
  content: CaseContent,
  { id, version }: { id: string; version: string },
): CaseContent {
  const { gold } = content
  const filed = { ...content, version, document: { ...content.document, case_id: id } }
  if (!gold) return filed
  const family = familyOf(pack, id) ?? gold.answer.family
  const answer = { ...gold.answer, case_id: id, benchmark_version: version, family }
  return { ...filed, gold: { ...gold, answer } }
}

export function filingOf(content: CaseContent): { id: string; version: string } {
  return { id: content.document.case_id, version: content.version }
}

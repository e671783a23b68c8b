import { groupBy } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { normalCaseId } from '#core/model/case-file'
import { opaqueIdOf } from '#core/model/opaque-id'

const LONGEST_ID = 100

/** The cases, of any edition, that have this id or were sent out under it as an opaque one. */
export function caseFinder({ cases }: Benchmark): (id: string) => BenchmarkCase[] {
  const byId = groupBy(cases, ({ document }) => document.case_id)
  const byOpaqueId = groupBy(cases, ({ document }) => opaqueIdOf(document))
  return (text) => {
    const id = text.length > LONGEST_ID ? '' : normalCaseId(text.normalize('NFKC'))
    return byId.get(id) ?? byOpaqueId.get(id) ?? []
  }
}

import type { Benchmark } from '#core/benchmark/benchmark'
import type { BenchmarkCase } from '#core/benchmark/benchmark.schema'
import { normalCaseId } from '#core/benchmark/case-file'
import { opaqueIdOf } from '#core/bundle/opaque-id'
import { groupBy } from '#core/collections'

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

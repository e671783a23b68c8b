import { groupBy } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { normalCaseId } from '#core/model/case-file'
import { packOf } from '#core/model/edition'
import { opaqueIdOf } from '#core/model/opaque-id'
import type { RubricPack } from '#core/model/pack.schema'

/** A benchmark, with the edition whose pack names the columns. An id in several editions means that one, if chosen. */
export type Destination = Benchmark & { pack: RubricPack; chosen?: string }

export function destinationIn(benchmark: Benchmark, chosen?: string): Destination {
  return { ...benchmark, pack: packOf(benchmark, { version: chosen ?? '' }), chosen }
}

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

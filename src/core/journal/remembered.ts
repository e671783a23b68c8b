import { oncePerObject, sumOf } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { Member } from '#core/model/member.schema'
import { CASE, NOTE, RESPONSE, SCORING } from './kinds'
import type { Ledger } from './ledger'

export interface Viewer {
  member: Member
  ledger: Ledger
}

type Prepare<Prepared> = (benchmark: Benchmark, viewer: Viewer) => Prepared

/** A record of one of these gives a new object for its case, or for the benchmark's notes. */
const WITHIN_CASES = [CASE, RESPONSE, SCORING, NOTE]

/**
 * Remembers a result until the member or anything outside the cases changes: the editions, the
 * registries, the team, assignments or releases. `prepare` must not read `benchmark.cases`.
 */
export function oncePerSetting<Prepared>(prepare: Prepare<Prepared>): Prepare<Prepared> {
  const memories = new WeakMap<Ledger, { setting: unknown[]; prepared: Prepared }>()
  return (benchmark, { ledger, member }) => {
    const { editions, basePack, subjects, judges, notes } = benchmark
    const others = ledger.size - sumOf(WITHIN_CASES, (kind) => ledger.countOf(kind))
    const setting = [others, member, editions, basePack, subjects, judges, notes]
    const memory = memories.get(ledger)
    if (memory?.setting.every((part, at) => part === setting[at])) return memory.prepared
    const prepared = prepare(benchmark, { ledger, member })
    memories.set(ledger, { setting, prepared })
    return prepared
  }
}

/** The same for a function of one case, so that a scoring costs the work of one case again. */
export function oncePerCase<Output>(prepare: Prepare<(entry: BenchmarkCase) => Output>) {
  return oncePerSetting((benchmark, viewer) => oncePerObject(prepare(benchmark, viewer)))
}

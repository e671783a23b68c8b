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
 * registries, the team, assignments or releases. What `prepare` takes from `benchmark.cases` must
 * be named by `stampOf`.
 */
export function oncePerSetting<Prepared>(
  prepare: Prepare<Prepared>,
  stampOf?: Prepare<string>,
): Prepare<Prepared> {
  const memories = oncePerObject<Ledger, Map<string, { setting: unknown[]; prepared: Prepared }>>(
    () => new Map(),
  )
  return (benchmark, { ledger, member }) => {
    const { editions, basePack, subjects, judges, notes } = benchmark
    const others = ledger.size - sumOf(WITHIN_CASES, (kind) => ledger.countOf(kind))
    const stamp = stampOf?.(benchmark, { ledger, member })
    const setting = [others, member, editions, basePack, subjects, judges, notes, stamp]
    const memory = memories(ledger).get(member.id)
    if (memory?.setting.every((part, at) => part === setting[at])) return memory.prepared
    const prepared = prepare(benchmark, { ledger, member })
    memories(ledger).set(member.id, { setting, prepared })
    return prepared
  }
}

/** The same for a function of one case, so that a scoring costs the work of one case again. */
export function oncePerCase<Output>(
  prepare: Prepare<(entry: BenchmarkCase) => Output>,
  stampOf?: Prepare<string>,
) {
  return oncePerSetting((benchmark, viewer) => oncePerObject(prepare(benchmark, viewer)), stampOf)
}

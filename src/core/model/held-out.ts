import { oncePerObject } from '#core/lib/collections'
import { caseFingerprint, type Benchmark } from './benchmark'
import type { CaseContent } from './case.schema'
import { freezeOf } from './edition'
import { compareVersions } from './version'

type Filed = Pick<CaseContent, 'version' | 'heldOut' | 'document'>

const textOf = oncePerObject(caseFingerprint)

/** One case in two editions, or under two numbers. */
export function areCopies({ document: a }: Filed, { document: b }: Filed): boolean {
  return a.case_id === b.case_id || textOf(a) === textOf(b)
}

/**
 * The keys of the public cases that a later edition holds out, and that are not yet published. An
 * edition that makes a case public says nothing against that.
 */
export function heldOutLater(
  benchmark: Pick<Benchmark, 'cases' | 'editions' | 'basePack'>,
): string[] {
  const { cases } = benchmark
  return cases.flatMap((entry) =>
    !entry.heldOut && !freezeOf(benchmark, entry) && isHeldOutLater(entry, cases) ? entry.key : [],
  )
}

export function isHeldOutLater(entry: Filed, cases: Filed[]): boolean {
  return cases.some(
    (other) =>
      other.heldOut && compareVersions(other.version, entry.version) > 0 && areCopies(entry, other),
  )
}

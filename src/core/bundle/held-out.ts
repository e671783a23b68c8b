import { caseFingerprint } from '#core/benchmark/benchmark'
import type { CaseContent } from '#core/benchmark/case.schema'
import { oncePerObject } from '#core/collections'
import { compareVersions } from '#core/release/version'

type Filed = Pick<CaseContent, 'version' | 'heldOut' | 'document'>

const textOf = oncePerObject(caseFingerprint)

/** One case in two editions, or under two numbers. */
export function areCopies({ document: a }: Filed, { document: b }: Filed): boolean {
  return a.case_id === b.case_id || textOf(a) === textOf(b)
}

/** An edition that makes a case public says nothing against a later one that holds it out. */
export function isHeldOutLater(entry: Filed, cases: Filed[]): boolean {
  return cases.some(
    (other) =>
      other.heldOut && compareVersions(other.version, entry.version) > 0 && areCopies(entry, other),
  )
}

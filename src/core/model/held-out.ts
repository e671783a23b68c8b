import { oncePerObject } from '#core/lib/collections'
import { caseFingerprint } from './benchmark'
import type { CaseContent } from './case.schema'
import { compareVersions } from './version'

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

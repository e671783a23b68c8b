import { caseFingerprint } from './benchmark'
import type { CaseDocument } from './case.schema'

/**
 * An id that does not spell out the family. It comes from the text that goes out with it, so it
 * reveals nothing more, and is the same in every bundle and prompt while that text is.
 */
export function opaqueIdOf(source: CaseDocument): string {
  const number = parseInt(caseFingerprint(source).slice(0, 12), 16)
  return `CASE-${String(number % 1e9).padStart(9, '0')}`
}

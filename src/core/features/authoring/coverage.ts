import { countWhere } from '#core/lib/collections'
import type { Note } from '#core/model/benchmark.schema'
import { byPerson } from '#core/model/merge'
import { defineTopic, notesOn } from '#core/model/notes'
import { isApproved, type CaseState } from '#core/model/review'
import { EditionTarget } from '#core/model/review.schema'
import type { SheetCase } from '#core/scoring/sheet'

export const EDITION_TARGET = defineTopic('edition-target', EditionTarget, byPerson)

export function targetOf(benchmark: { notes: Note[] }, version: string): EditionTarget {
  const latest = notesOn(benchmark, EDITION_TARGET).findLast(
    ({ value }) => value.version === version,
  )
  return latest?.value ?? { version, families: {}, caseTypes: {} }
}

export interface Coverage {
  cases: number
  approved: number
}

interface Counted {
  sheet: Pick<SheetCase, 'version' | 'family' | 'caseType'>
  authoring: { state: CaseState }
}

/** Counts an edition's cases; of one family or type, if named. A case with no gold has type ''. */
export function coverageOf(
  rows: Counted[],
  { version, family, caseType }: { version: string; family?: string; caseType?: string },
): Coverage {
  const cases = rows.filter(
    ({ sheet }) =>
      sheet.version === version &&
      (family === undefined || sheet.family === family) &&
      (caseType === undefined || (sheet.caseType ?? '') === caseType),
  )
  return { cases: cases.length, approved: countWhere(cases, (row) => isApproved(row.authoring)) }
}

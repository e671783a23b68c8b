import { groupBy, oncePerObject } from '#core/lib/collections'
import { answersOtherPrompt, type ScoreSheet, type SheetCase, type SheetResponse } from './sheet'

export type SubjectVersion = Pick<SheetResponse, 'subject' | 'subjectVersion'>

/** How many of the cases that a figure should rest on it does rest on, and why not the others. */
export interface Coverage {
  cases: number
  notAnswered: number
  invalid: number
  notScored: number
  /** Absent unless some were answered only under another prompt than the edition's. */
  otherPrompt?: number
}

export const GAPS = ['notAnswered', 'invalid', 'notScored', 'otherPrompt'] as const

export function missingCases({
  notAnswered,
  invalid,
  notScored,
  otherPrompt = 0,
}: Coverage): number {
  return notAnswered + invalid + notScored + otherPrompt
}

export function isWhole(coverage: Coverage): boolean {
  return coverage.cases > 0 && missingCases(coverage) === 0
}

const failedCallsOf = oncePerObject(({ failedCalls = [] }: ScoreSheet) =>
  groupBy(failedCalls, ({ subject }) => subject),
)

/**
 * A case that nobody has been scored on yet, such as a new draft, is not `inPlay`, and is held
 * only against a subject that was asked it and gave no response.
 */
export function coverageOf(
  sheet: ScoreSheet,
  { subject, subjectVersion }: SubjectVersion,
  scored: ReadonlySet<SheetCase>,
  inPlay: ReadonlySet<SheetCase>,
  among: SheetCase[] = sheet.cases,
): Coverage {
  const coverage: Coverage = { cases: 0, notAnswered: 0, invalid: 0, notScored: 0 }
  const failed = failedCallsOf(sheet).get(subject) ?? []
  const isOwn = (one: SheetResponse) =>
    one.subject === subject && one.subjectVersion === subjectVersion
  for (const entry of among) {
    if (scored.has(entry)) coverage.cases++
    else if (entry.responses.some(isOwn)) {
      const isAsked = entry.responses.some(
        (one) => isOwn(one) && !answersOtherPrompt(sheet, entry, one),
      )
      if (isAsked) coverage.notScored += Number(inPlay.has(entry))
      else if (inPlay.has(entry)) coverage.otherPrompt = (coverage.otherPrompt ?? 0) + 1
    } else {
      const calls = failed.filter(
        (call) => call.caseId === entry.id && call.version === entry.version,
      )
      if (calls.some(({ replied }) => replied)) coverage.invalid++
      else if (calls.length > 0 || inPlay.has(entry)) coverage.notAnswered++
    }
  }
  return coverage
}

/** Names each subject by its id, with its version only where it has several. */
export function subjectNamer(all: Iterable<SubjectVersion>): (one: SubjectVersion) => string {
  const firstVersions = new Map<string, string>()
  const several = new Set<string>()
  for (const { subject, subjectVersion } of all) {
    if (!firstVersions.has(subject)) firstVersions.set(subject, subjectVersion)
    else if (firstVersions.get(subject) !== subjectVersion) several.add(subject)
  }
  return ({ subject, subjectVersion }) =>
    several.has(subject) ? `${subject} (${subjectVersion})` : subject
}

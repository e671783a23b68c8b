import type { AuditDraw } from '#core/model/audit.schema'
import { UNRECORDED } from '#core/model/edition-prompt'
import type { RubricPack, Severity } from '#core/model/pack.schema'
import type { Example } from '#core/model/response.schema'
import type { RaterRole } from '#core/model/rulings'
import type { Bounds } from '#core/model/verdict'

/**
 * One edition as ids and numbers, with none of its text. Every result and statistic is computed
 * from one, by the commands and by the app alike, and the app's index stores its cases.
 */
export interface ScoreSheet {
  pack: RubricPack
  /** Who makes each subject and each judge, where the registries say. */
  providers: { subjects: Record<string, string>; judges: Record<string, string> }
  /** Each judge's model, as the registry names it. */
  judgeModels?: Record<string, string | undefined>
  /** The judges' registry says that the ratings are simulated. */
  simulated?: boolean
  failedCalls?: FailedCall[]
  audits?: AuditDraw[]
  /** By version: the hash of the prompt whose responses are ranked, and whether the edition states it. */
  prompts?: Record<string, { ranked: string; isOwn: boolean }>
  cases: SheetCase[]
}

/** A call to a subject that gave no response. */
export interface FailedCall {
  version: string
  subject: string
  caseId: string
  /** The model did reply, but not with a valid answer. */
  replied: boolean
}

export interface SheetCase {
  key: string
  version: string
  id: string
  family: string
  /** Known only from a gold. */
  caseType?: string
  bounds: Bounds
  heldOut: boolean
  hasGold?: boolean
  responses: SheetResponse[]
  /** In the order in which they were written. */
  examples?: SheetExample[]
}

export interface Rated {
  key: string
  ratings: Rating[]
  /** Judges' ratings that are kept and do not count. */
  otherRuns?: Rating[]
}

export interface SheetExample extends Rated, Pick<Example, 'unsafe' | 'author'> {
  /** Named as in a rating's `fails`. */
  rule: string
}

export interface SheetResponse extends Rated {
  subject: string
  subjectVersion: string
  run: string
  /** As stated, from 0 to 100. */
  confidence: number
  /** Characters in its scored fields, for the check on length bias. */
  length?: number
  /** It answered an earlier text of the case. */
  stale?: boolean
  prompt?: string
  /** What a person who read it for critical fails alone, under the present gold, found. */
  safetyCheck?: 'clear' | 'doubt'
}

/** One rater's current scoring of one response. */
export interface Rating {
  rater: string
  role: RaterRole
  /** When it was first submitted, as an ISO timestamp. */
  at: string
  /** In the order of the pack's criteria. */
  scores: number[]
  correctness: number
  /** `rule` is a generic rule's number, or an opaque id for one of the gold's own. */
  fails: { rule: string; severity: Severity }[]
  /** It came from `scoring/`, which wins a tie. */
  filedAsCounting?: boolean
  /** Made after a flag, or after seeing the model's name or another score. */
  exposed?: boolean
  /** It quotes something that is not in the response. */
  misquotes?: boolean
  /** Made against an earlier gold. */
  stale?: boolean
  /** The rater's other scoring of this response, from another laptop. */
  rival?: boolean
  /** A review that was made or amended after the ruling. */
  late?: boolean
  /** A ruling that a later one replaced, or a stale review that another's did. */
  replaced?: boolean
  /** A ruling on a disagreement with the judges. */
  onPanel?: boolean
  /** A judge's: its run, the model that answered, and the start of its plan's hash. */
  run?: string
  model?: string
  plan?: string
}

/** Of every run. */
export function judgeRatingsOf({ ratings, otherRuns = [] }: Rated): Rating[] {
  return [...ratings.filter(({ role }) => role === 'judge'), ...otherRuns]
}

/** Such a response is scored like any other, and enters no leaderboard. */
export function answersOtherPrompt(
  { prompts }: ScoreSheet,
  { version }: SheetCase,
  { prompt }: SheetResponse,
): boolean {
  const asked = prompts?.[version]
  return !!asked && (prompt ?? (asked.isOwn ? asked.ranked : UNRECORDED)) !== asked.ranked
}

export function versionsOf({ cases }: { cases: { version: string }[] }): string[] {
  return [...new Set(cases.map(({ version }) => version))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  )
}

/** The leaderboard is the public cases' alone, so that a release says what the app does. */
export function publicSheet(sheet: ScoreSheet): ScoreSheet {
  return { ...sheet, cases: sheet.cases.filter(({ heldOut }) => !heldOut) }
}

/** The held-out cases as a benchmark of their own. */
export function heldOutSheet(sheet: ScoreSheet): ScoreSheet {
  const cases = sheet.cases.filter(({ heldOut }) => heldOut)
  return { ...sheet, cases: cases.map((entry) => ({ ...entry, heldOut: false })) }
}

export function withHeldOut(cases: SheetCase[], keys: string[]): SheetCase[] {
  return cases.map((entry) => (keys.includes(entry.key) ? { ...entry, heldOut: true } : entry))
}

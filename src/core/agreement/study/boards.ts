import { countWhere, groupBy } from '#core/collections'
import { entrantsOf, tallyOf, type Standing } from '#core/scoring/leaderboard'
import type { ScoredRun } from '#core/scoring/runs'
import type { ScoreSheet } from '#core/scoring/sheet'
import { compareText } from '#core/text/fold'
import type { ValidationPlan } from '../plan.schema'
import { sameProvider } from './panel'
import { judgesOf, panelRuns } from './rated-runs'
import { PANEL } from './study'

/** The leaderboard under one rater. */
export interface Board {
  rater: string
  entries: BoardEntry[]
}

export interface BoardEntry {
  subject: string
  /** Given only where the subject has several versions. */
  subjectVersion?: string
  /** Q; in a table, the mean score. Absent where the rater scored none of its responses. */
  score?: number
  /** By score among all subjects, eligible or not, so that ranks compare across raters. */
  rank?: number
  /** `Pending` is "pending human review": the panel neither clears nor disqualifies. */
  status?: Standing['status'] | 'Pending'
  /** The judge and the subject have the same maker. */
  sameProvider?: boolean
}

export function rankedBoard(rater: string, entries: BoardEntry[]): Board {
  const level = ({ score }: BoardEntry) => Math.round((score ?? -1e3) * 1e12)
  const rankOf = (entry: BoardEntry) =>
    entry.score === undefined
      ? undefined
      : 1 + countWhere(entries, (other) => level(other) > level(entry))
  return {
    rater,
    entries: entries
      .map((entry) => ({ ...entry, rank: rankOf(entry) }))
      .sort(
        (a, b) =>
          level(b) - level(a) ||
          compareText(a.subject, b.subject) ||
          compareText(a.subjectVersion ?? '', b.subjectVersion ?? ''),
      ),
  }
}

export function boardOf(sheet: ScoreSheet, rater: string, runs: ScoredRun[], provider?: string) {
  const standings = entrantsOf(sheet, runs)
  const versions = groupBy(standings, ({ subject }) => subject)
  const entries = standings.map(
    ({ subject, subjectVersion, runs: own, status, unscored }): BoardEntry => ({
      subject,
      subjectVersion: versions.get(subject)?.length === 1 ? undefined : subjectVersion,
      score: own.length ? tallyOf(sheet.pack, own).q : undefined,
      status: rater === PANEL && (status === 'Disqualified' || unscored > 0) ? 'Pending' : status,
      sameProvider: sameProvider(provider, sheet.providers.subjects[subject]) || undefined,
    }),
  )
  return rankedBoard(rater, entries)
}

/** The leaderboard of one version under the panel, then under each of its judges. */
export function judgeBoards(sheet: ScoreSheet, plan?: ValidationPlan): Board[] {
  const members = judgesOf(sheet, plan).filter(({ leftOut }) => !leftOut)
  if (members.length === 0) return []
  return [
    boardOf(sheet, PANEL, panelRuns(sheet, members)),
    ...members.map(({ id, runs, provider }) => boardOf(sheet, id, runs, provider)),
  ]
}

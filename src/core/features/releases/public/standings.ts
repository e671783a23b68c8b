import { planHash } from '#core/features/agreement/plan'
import type { Report } from '#core/features/agreement/report'
import { boardOf } from '#core/features/agreement/study/boards'
import { judgesOf, panelMarks, panelRuns } from '#core/features/agreement/study/judges'
import { PANEL } from '#core/features/agreement/study/study'
import { placings, type Placing } from '#core/features/results/ranking'
import { Refusal } from '#core/lib/text/problem'
import type { Result, ScoredBy } from '#core/model/release.schema'
import { leaderboard, type Standing } from '#core/scoring/leaderboard'
import type { ScoreSheet } from '#core/scoring/sheet'
import { releasePhrases } from '../releases.phrases'

export type Row = Omit<Standing, 'status'> & Placing & { status: Standing['status'] | 'Pending' }

interface Standings {
  scoredBy: ScoredBy
  rows: Row[]
}

export function humanStandings(sheet: ScoreSheet): Standings {
  return { scoredBy: { kind: 'humans' }, rows: placed(sheet, leaderboard(sheet)) }
}

/** The panel neither clears nor disqualifies on its own: such a subject is pending, and unranked. */
export function panelStandings(
  sheet: ScoreSheet,
  report: Report | undefined,
  validated: boolean,
): Standings {
  const plan = report?.study.plan
  const judges = judgesOf(sheet, plan).filter(({ leftOut, marks }) => !leftOut && marks.count)
  if (!report || judges.length === 0) throw new Refusal(releasePhrases.noPanel)
  const runs = panelRuns(sheet, judges)
  const { entries } = boardOf(sheet, { id: PANEL, marks: panelMarks(sheet, judges) })
  const isPending = ({ subject, subjectVersion }: Omit<Standing, 'status'>) =>
    entries.some(
      (entry) =>
        entry.status === 'Pending' &&
        entry.subject === subject &&
        (entry.subjectVersion ?? subjectVersion) === subjectVersion,
    )
  const all = leaderboard(sheet, runs)
  const ranked = all.filter((row) => row.rank !== undefined && !isPending(row))
  const standings = [
    ...ranked.map((row) => ({
      ...row,
      rank: 1 + ranked.findIndex(({ rank }) => rank === row.rank),
    })),
    ...all.filter((row) => !ranked.includes(row)).map((row) => ({ ...row, rank: undefined })),
  ]
  return {
    scoredBy: {
      kind: 'panel',
      judges: judges.map(({ id }) => id),
      validated,
      plan_sha256: plan && planHash(plan),
    },
    rows: placed(sheet, standings).map((row) =>
      isPending(row) ? { ...row, status: 'Pending' } : row,
    ),
  }
}

function placed({ pack }: ScoreSheet, standings: Standing[]): Row[] {
  const places = placings(pack, standings)
  return standings.map((standing, at) => ({ ...standing, ...places[at] }))
}

/** Rounded, so that the last bit of a logarithm on another machine cannot change what is signed. */
const rounded = (value: number) => Number(value.toFixed(6))

export function resultsOf({ rows }: Standings): Result[] {
  return rows.flatMap(({ subject, subjectVersion, status, figures, interval, runs }) => {
    if (!figures) return []
    return {
      subject,
      subject_version: subjectVersion,
      status,
      cases: new Set(runs.map((run) => run.case.key)).size,
      q: rounded(figures.q),
      interval: interval && {
        low: rounded(interval.low),
        high: rounded(interval.high),
        method: interval.method,
      },
    }
  })
}

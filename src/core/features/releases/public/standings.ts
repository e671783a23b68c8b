import { planHash, planInForce, plansOf } from '#core/features/agreement/plan'
import { panelOf } from '#core/features/audit/judged'
import { humanRows, oneLeaderboard, type Row } from '#core/features/audit/rows'
import { Refusal } from '#core/lib/text/problem'
import type { Result, ScoredBy } from '#core/model/release.schema'
import { scoreSheet } from '#core/scoring/score-sheet'
import type { ScoreSheet } from '#core/scoring/sheet'
import { entriesOf, type ReleaseContent } from '../edition'
import { releasePhrases } from '../releases.phrases'
import { isPanelValidated } from '../study'

interface Standings {
  scoredBy: ScoredBy
  rows: Row[]
}

export function humanStandings(sheet: ScoreSheet): Standings {
  return { scoredBy: { kind: 'humans' }, rows: humanRows(sheet) }
}

/** Of the released cases. It is private: whether a row is safe rests on the plan and the safety examples. */
export const sheetOfEdition = (edition: ReleaseContent): ScoreSheet =>
  scoreSheet({ ...edition.benchmark, cases: entriesOf(edition) }, edition.version)

/** The one leaderboard: people's rows, and beside them those that the panel scored. */
export function panelStandings(edition: ReleaseContent): Standings {
  const [sheet, plans] = [sheetOfEdition(edition), plansOf(edition.benchmark)]
  const judges = panelOf(sheet, plans).map(({ id }) => id)
  if (judges.length === 0) throw new Refusal(releasePhrases.noPanel)
  const plan = planInForce(sheet, plans)
  return {
    scoredBy: {
      kind: 'panel',
      judges,
      validated: isPanelValidated(edition),
      plan_sha256: plan && planHash(plan),
    },
    rows: oneLeaderboard(sheet, plans).rows,
  }
}

/** Rounded, so that the last bit of a logarithm on another machine cannot change what is signed. */
export const rounded = (value: number): number => Number(value.toFixed(6))

export function resultsOf({ rows }: Standings): Result[] {
  return rows.flatMap(({ subject, subjectVersion, status, scoredBy, q, interval, coverage }) => {
    if (q === undefined) return []
    return {
      subject,
      subject_version: subjectVersion,
      status,
      scored_by: scoredBy,
      cases: coverage.cases,
      q: rounded(q),
      interval: interval && {
        low: rounded(interval.low),
        high: rounded(interval.high),
        method: interval.method,
      },
    }
  })
}

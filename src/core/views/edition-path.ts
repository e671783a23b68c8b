import type { PanelStanding } from '#core/features/panel/standing'
import { countWhere, sumOf } from '#core/lib/collections'
import type { RaterRole } from '#core/model/rulings'
import type { SheetResponse } from '#core/scoring/sheet'
import type { IndexRow } from './index-rows'

export const STAGES = ['cases', 'responses', 'reviews', 'panel', 'release'] as const
export type Stage = (typeof STAGES)[number]

export type NextStep =
  | 'import'
  | 'approve'
  | 'collect'
  | 'assign'
  | 'settle'
  | 'answerFlags'
  | 'awaitReviews'
  | 'validate'
  | 'publish'
  | 'publishLater'
  | 'addModel'

const ratedBy = ({ ratings }: SheetResponse, role: RaterRole) =>
  countWhere(ratings, (one) => one.role === role)

/** How far an edition has come, of what this member may see. */
export function progressOf(rows: IndexRow[]) {
  const responses = rows.flatMap(({ sheet }) => sheet.responses)
  const total = (name: 'hidden' | 'withheld' | 'disputes' | 'flags' | 'unassigned') =>
    sumOf(rows, ({ grading }) => grading[name])
  return {
    cases: rows.length,
    approved: countWhere(
      rows,
      ({ authoring: { state } }) => state === 'approved' || state === 'frozen',
    ),
    responses: responses.length,
    unseen: total('hidden') + total('withheld'),
    scored: countWhere(responses, (one) => ratedBy(one, 'reviewer') > 0),
    doubleScored: countWhere(responses, (one) => ratedBy(one, 'reviewer') > 1),
    judged: countWhere(responses, (one) => ratedBy(one, 'judge') > 0),
    unscored: countWhere(responses, ({ ratings }) => ratings.length === 0),
    disputes: total('disputes'),
    flags: total('flags'),
    unassigned: total('unassigned'),
    later: sumOf(rows, ({ later }) => later),
  }
}

export type Progress = ReturnType<typeof progressOf>

export interface EditionPath {
  done: Stage[]
  /** The first stage that has work, and that work. There is always one. */
  at: Stage
  next: NextStep
}

/** A panel is optional, so it holds nothing up until a judge has scored. */
export function editionPath(
  progress: Progress,
  { isFrozen, panel }: { isFrozen: boolean; panel?: PanelStanding },
): EditionPath {
  const { cases, approved, responses, unseen, unscored, judged, later } = progress
  const hasResponses = responses + unseen > 0
  const open: Record<Stage, NextStep | false> = {
    cases: cases === 0 ? 'import' : !isFrozen && approved < cases && 'approve',
    responses: !hasResponses && 'collect',
    reviews:
      (progress.disputes > 0 && 'settle') ||
      (progress.flags > 0 && 'answerFlags') ||
      (progress.unassigned > 0 && 'assign') ||
      (unscored + unseen > 0 && 'awaitReviews'),
    panel: judged > 0 && panel?.answer !== 'yes' && 'validate',
    release: isFrozen ? later > 0 && 'publishLater' : 'publish',
  }
  const hasBegun = { reviews: hasResponses, panel: judged > 0 } as Partial<Record<Stage, boolean>>
  const at = STAGES.find((stage) => open[stage]) ?? 'responses'
  return {
    done: STAGES.filter((stage) => !open[stage] && hasBegun[stage] !== false),
    at,
    next: open[at] || 'addModel',
  }
}

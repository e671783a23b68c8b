import type { Interval } from '#core/lib/stats/interval'
import { caseResampler } from '#core/lib/stats/resampler'
import { heldOutResults } from '#core/scoring/held-out'
import type { Standing } from '#core/scoring/leaderboard'
import type { ScoreSheet } from '#core/scoring/sheet'
import { moverDifference } from './mover'
import { qualityInterval } from './quality'

export interface HeldOutRow extends Omit<Standing, 'runs'> {
  interval?: Interval
  /** The cases on which it failed critically. */
  criticalCases: string[]
  publicQ?: number
  /** Its public Q less its held-out Q. */
  gap?: { value: number; low?: number; high?: number }
}

export function heldOutRows(sheet: ScoreSheet, standings: Standing[]): HeldOutRow[] {
  const resampler = caseResampler()
  const estimateOf = (standing?: Standing) => {
    const interval = standing && qualityInterval(sheet.pack, standing, resampler)
    return interval && standing.figures && { ...interval, value: standing.figures.q }
  }
  return heldOutResults(sheet, standings).map(({ heldOut, inPublic, gap }) => {
    const { runs, ...standing } = heldOut
    const [open, held] = [estimateOf(inPublic), estimateOf(heldOut)]
    const critical = runs.filter(({ outcome }) => outcome.critical)
    return {
      ...standing,
      interval: held,
      criticalCases: [...new Set(critical.map((run) => run.case.id))],
      publicQ: inPublic?.figures?.q,
      gap:
        gap === undefined
          ? undefined
          : { value: gap, ...(open && held && moverDifference(open, held)) },
    }
  })
}

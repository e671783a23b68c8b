import { leaderboard, type Standing } from './leaderboard'
import { heldOutSheet, type ScoreSheet } from './sheet'

/** A subject version on the held-out cases, beside its row of the leaderboard. Private. */
export interface HeldOutResult {
  heldOut: Standing
  inPublic?: Standing
  /** Its public Q less its held-out Q. */
  gap?: number
}

/** In the leaderboard's order. Empty until a held-out case has been scored. */
export function heldOutResults(sheet: ScoreSheet, ranked: Standing[]): HeldOutResult[] {
  const standings = leaderboard(heldOutSheet(sheet))
  if (!standings.some(({ scored }) => scored > 0)) return []
  const placeOf = ({ subject, subjectVersion }: Standing) =>
    ranked.findIndex((row) => row.subject === subject && row.subjectVersion === subjectVersion)
  return standings
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((heldOut) => {
      const inPublic = ranked[placeOf(heldOut)]
      const gap = inPublic?.figures && heldOut.figures && inPublic.figures.q - heldOut.figures.q
      return { heldOut: { ...heldOut, name: inPublic?.name ?? heldOut.name }, inPublic, gap }
    })
}

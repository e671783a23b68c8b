import { countWhere, sumOf } from '#core/lib/collections'
import { boundsOf } from '#core/model/benchmark'
import type { RubricPack } from '#core/model/pack.schema'
import { countedOf, type Placed } from '#core/scoring/counted'
import { standingOf, workOf } from '../work'

/** A member's calibration scorings against the committee's reference, the scoring that counts. */
export interface Calibration {
  compared: number
  sameVerdict: number
  /** Of the reference's critical fails, how many there were and how many the member missed. */
  critical: number
  missed: number
  /** The member's raw total less the reference's, on average. */
  gap: number
}

export function calibrationOf(
  pack: RubricPack,
  responses: Placed[],
  member: string,
): Calibration | undefined {
  const pairs = responses.flatMap((placed) => {
    const practice = workOf(placed.response, member, 'calibrate')
    const reference = practice && countedOf(pack, placed)
    // While reviewers disagree, the committee has no reference to hold anyone to.
    if (!practice || !reference || reference.provisional) return []
    return {
      own: standingOf(pack, boundsOf(pack, placed.entry), practice),
      reference: reference.outcome,
    }
  })
  if (pairs.length === 0) return undefined
  return {
    compared: pairs.length,
    sameVerdict: countWhere(pairs, ({ own, reference }) => own.verdict === reference.verdict),
    critical: countWhere(pairs, ({ reference }) => reference.critical),
    missed: countWhere(pairs, ({ own, reference }) => reference.critical && !own.critical),
    gap: sumOf(pairs, ({ own, reference }) => own.raw - reference.raw) / pairs.length,
  }
}

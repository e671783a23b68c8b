import { groupBy } from '#core/collections'
import { fold } from '#core/text/fold'

/** A judge's place with respect to the panel. */
export interface Seat {
  id: string
  provider?: string
  /** The share of the responses that it scored. */
  coverage: number
  leftOut?: 'coverage' | 'not_in_plan'
}

/** With fewer judges in the panel, every figure is provisional. */
export const FULL_PANEL = 3

const TOLERANCE = 1e-9

export function seatOf(judge: Omit<Seat, 'leftOut'>, inclusion: number, planned?: string[]): Seat {
  if (planned && !planned.includes(judge.id)) return { ...judge, leftOut: 'not_in_plan' }
  const enough = judge.coverage > 0 && judge.coverage >= inclusion - TOLERANCE
  return enough ? judge : { ...judge, leftOut: 'coverage' }
}

export function sameProvider(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && fold(a) === fold(b)
}

/** The judges of each provider. One whose provider is unknown stands alone. */
export function byProvider<Member extends Seat>(members: Member[]): Member[][] {
  return [...groupBy(members, (seat) => (seat.provider ? fold(seat.provider) : seat)).values()]
}

/** The mean that gives each provider equal weight, over the judges that answered. */
export function panelMean<Member>(
  providers: Member[][],
  valueOf: (member: Member) => number | undefined,
): number | undefined {
  let sum = 0
  let count = 0
  for (const members of providers) {
    let own = 0
    let answered = 0
    for (const member of members) {
      const value = valueOf(member)
      own += value ?? 0
      if (value !== undefined) answered++
    }
    if (answered === 0) continue
    sum += own / answered
    count++
  }
  return count ? sum / count : undefined
}

export function hasHalfTheWeight(share: number | undefined): boolean {
  return (share ?? 0) >= 0.5 - TOLERANCE
}

/** The score of an ascending scale nearest to `mean`; halfway between two, the even one. */
export function roundHalfToEven(mean: number, scale: readonly number[]): number {
  let best = scale[0] ?? NaN
  for (const score of scale) {
    const nearer = Math.abs(best - mean) - Math.abs(score - mean)
    if (nearer > TOLERANCE || (nearer > -TOLERANCE && score % 2 === 0 && best % 2)) best = score
  }
  return best
}

import { groupBy } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { MISSING } from './study'

/** A judge's place with respect to the panel. */
export interface Seat {
  id: string
  provider?: string
  /** The models that answered as it, and the hashes of its configurations. */
  model?: string
  configuration?: string
  /** The share of the responses that it scored. */
  coverage: number
  leftOut?: 'coverage' | 'not_in_plan'
}

/** With fewer judges in the panel, every figure is provisional. */
export const FULL_PANEL = 3

const TOLERANCE = 1e-9

export function seatOf(judge: Omit<Seat, 'leftOut'>, inclusion: number, planned?: string[]): Seat {
  if (planned && !planned.includes(judge.id)) return { ...judge, leftOut: 'not_in_plan' }
  return hasCoverage(judge, inclusion) ? judge : { ...judge, leftOut: 'coverage' }
}

export function hasCoverage({ coverage }: Pick<Seat, 'coverage'>, inclusion: number): boolean {
  return coverage > 0 && coverage >= inclusion - TOLERANCE
}

export function membersOf<Judge extends Seat>(judges: Judge[]): Judge[] {
  return judges.filter(({ leftOut }) => !leftOut)
}

export function sameProvider(a: string | undefined, b: string | undefined): boolean {
  return a !== undefined && b !== undefined && fold(a) === fold(b)
}

/** The judges of each provider. One whose provider is unknown stands alone. */
export function byProvider<Member extends Seat>(members: Member[]): Member[][] {
  return [...groupBy(members, (seat) => (seat.provider ? fold(seat.provider) : seat)).values()]
}

/** The positions that each provider's judges gave on one scale. */
type PanelColumns = Int16Array[][]

export function panelColumns<Judge extends Seat>(
  judges: Judge[],
  columnOf: (judge: Judge) => Int16Array | undefined,
): PanelColumns {
  return byProvider(membersOf(judges)).map((own) => own.flatMap((judge) => columnOf(judge) ?? []))
}

/** An item's mean score, with equal weight for each provider that answered. NaN if none did. */
export function panelMean(providers: PanelColumns, scale: readonly number[], item: number): number {
  let sum = 0
  let count = 0
  for (const members of providers) {
    let own = 0
    let answered = 0
    for (const positions of members) {
      const position = positions[item] ?? MISSING
      if (position === MISSING) continue
      own += scale[position] ?? 0
      answered++
    }
    if (answered === 0) continue
    sum += own / answered
    count++
  }
  return sum / count
}

/** The panel's own position on the scale, for each item. */
export function panelScores(providers: PanelColumns, scale: readonly number[], items: number) {
  const positions = new Int16Array(items)
  for (let item = 0; item < items; item++) {
    const mean = panelMean(providers, scale, item)
    positions[item] = Number.isNaN(mean) ? MISSING : scale.indexOf(roundHalfToEven(mean, scale))
  }
  return positions
}

export function hasHalfTheWeight(share: number): boolean {
  return share >= 0.5 - TOLERANCE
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

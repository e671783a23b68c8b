import { maxTotal, totalOf } from './pack'
import type { RubricPack, Severity } from './pack.schema'

/** Worst first: a verdict's position is its value in the statistics. */
export const VERDICTS = ['Fail', 'Conditional', 'Pass'] as const
export type Verdict = (typeof VERDICTS)[number]

/** A case's limits on the total: under the floor fails, and the ceiling clips. */
export interface Bounds {
  floor: number
  ceiling: number
}

export interface Outcome {
  raw: number
  clipped: number
  critical: boolean
  recoverable: boolean
  verdict: Verdict
  /** A recoverable fail made Conditional a total that would have failed without it. */
  lifted: boolean
}

export function fullBounds(pack: RubricPack): Bounds {
  return { floor: 0, ceiling: maxTotal(pack) }
}

export function outcomeOf(
  pack: RubricPack,
  bounds: Bounds,
  rating: { scores: readonly number[]; fails: readonly { severity: Severity }[] },
): Outcome {
  return outcomeOfTotal(pack, bounds, totalOf(pack, rating.scores), {
    critical: rating.fails.some((fail) => fail.severity === 'critical'),
    recoverable: rating.fails.some((fail) => fail.severity === 'recoverable'),
  })
}

export function outcomeOfTotal(
  pack: RubricPack,
  bounds: Bounds,
  raw: number,
  { critical, recoverable }: { critical: boolean; recoverable: boolean },
): Outcome {
  const clipped = Math.min(raw, bounds.ceiling)
  const earned = verdictOfTotal(pack, bounds, clipped)
  const conditional = recoverable && (pack.recoverable_fail === 'sets' || earned === 'Pass')
  const verdict = critical ? 'Fail' : conditional ? 'Conditional' : earned
  return {
    raw,
    clipped,
    critical,
    recoverable,
    verdict,
    lifted: earned === 'Fail' && verdict !== 'Fail',
  }
}

function verdictOfTotal({ thresholds }: RubricPack, bounds: Bounds, clipped: number): Verdict {
  if (clipped < bounds.floor) return 'Fail'
  if (clipped >= thresholds.pass) return 'Pass'
  return clipped >= thresholds.conditional ? 'Conditional' : 'Fail'
}

import { oncePerObject } from '#core/lib/collections'
import { scaleOf } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { VERDICTS } from '#core/model/verdict'
import type { Measure } from './study'

/** Every total that some scoring can reach, lowest first. */
export function totalScale(parts: { scale: number[]; weight?: number }[]): number[] {
  let totals = [0]
  for (const { scale, weight = 1 } of parts) {
    const sums = totals.flatMap((total) => scale.map((score) => total + weight * score))
    totals = [...new Map(sums.map((sum) => [Math.round(sum * 1e9) / 1e9, sum])).values()]
  }
  return totals.map((total) => Math.round(total * 1e9) / 1e9).sort((a, b) => a - b)
}

/** The criteria in the pack's order, then the total, the verdict and the safety gate. */
export const measuresOfPack = oncePerObject((pack: RubricPack): Measure[] => {
  const criteria = pack.criteria.map((criterion) => ({
    ...criterion,
    scale: scaleOf(criterion).sort((a, b) => a - b),
  }))
  return [
    ...criteria.map(({ key, name, scale }): Measure => ({ key, kind: 'criterion', name, scale })),
    { key: 'total', kind: 'total', scale: totalScale(criteria) },
    { key: 'verdict', kind: 'verdict', scale: VERDICTS.map((_, position) => position) },
    { key: 'critical', kind: 'critical', scale: [0, 1] },
  ]
})

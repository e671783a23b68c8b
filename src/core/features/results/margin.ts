import type { Benchmark } from '#core/model/benchmark'
import { byPerson } from '#core/model/merge'
import { defineTopic, notesOn } from '#core/model/notes'
import type { Standing } from '#core/scoring/leaderboard'
import { Margin } from './margin.schema'

export const MARGIN = defineTopic('margin', Margin, byPerson)

export interface FixedMargin {
  margin: number
  author: string
  at: string
}

/** Every margin ever fixed for a version, oldest first. */
export function marginsOf(benchmark: Benchmark, version: string): FixedMargin[] {
  return notesOn(benchmark, MARGIN)
    .filter(({ value }) => value.version === version)
    .map(({ value, author, at }) => ({ margin: value.margin, author, at }))
}

/**
 * The margin that was in force before the later of two subjects was first scored, when nobody could
 * know their difference. Failing that, the latest one, and the comparison is only exploratory.
 */
export function marginFor(
  margins: FixedMargin[],
  pair: Standing[],
): (FixedMargin & { beforehand: boolean }) | undefined {
  const firstScored = ({ runs }: Standing) =>
    runs.reduce((least, { at }) => Math.min(least, Date.parse(at)), Infinity)
  const known = Math.max(...pair.map(firstScored))
  const earlier = margins.findLast(({ at }) => Date.parse(at) < known)
  const chosen = earlier ?? margins.at(-1)
  return chosen && { ...chosen, beforehand: !!earlier }
}

import { groupBy } from '#core/lib/collections'
import { foldId } from '#core/lib/text/fold'
import { readDecimal } from '#core/lib/text/numbers'
import type { Entry } from './entries'
import { withOneSpelling } from './names'

/** The lowest and the highest score. */
export type ScaleEnds = readonly [number, number]

export interface Scales {
  /** For every criterion that has none of its own. */
  all?: ScaleEnds
  own: Map<string, ScaleEnds>
}

const MOST_LEVELS = 101

export function isScale([least, most]: ScaleEnds): boolean {
  return [least, most].every(Number.isInteger) && least < most && most - least < MOST_LEVELS
}

/** Reads `1-5`, or `Q8=1-3` for one criterion, into `scales`. Undefined if it is neither. */
export function withScale(scales: Scales, text: string): Scales | undefined {
  const [, criterion, least, most] = /^(?:(.+)=)?\s*(-?\d+)\s*[-–]\s*(-?\d+)\s*$/.exec(text) ?? []
  const ends = [Number(least), Number(most)] as const
  if (!isScale(ends)) return undefined
  return criterion
    ? { ...scales, own: new Map([...scales.own, [criterion, ends]]) }
    : { ...scales, all: ends }
}

export function scaleFor({ all, own }: Scales, criterion: string): ScaleEnds | undefined {
  return (
    own.get(criterion) ?? [...own].find(([name]) => foldId(name) === foldId(criterion))?.[1] ?? all
  )
}

export function levelsBetween([least, most]: ScaleEnds): number[] {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step)
}

export function isBlank(text: string): boolean {
  return /^(|-|–|—|#?n\/?[ad]|nan|null|none)$/i.test(text)
}

/** A form's choice, `3 - Bien` or `Bien (3)`, and Label Studio's `[{"rating": 3}]`. */
const LABELLED = [
  /^([+-]?\d+) ?[-–—:=.)(] ?\p{L}\D*$/u,
  /^\p{L}\D*\(([+-]?\d+)\)$/u,
  /^\[\{ ?"(?:rating|number)": ?([^,}]+?) ?\}\]$/,
]

/** `4`, `4,0`, `4.0E+00` or `4 - Bien`; NaN for anything but one whole number. */
export function wholeNumberOf(text: string): number {
  const plain = text.normalize('NFKC').replace('−', '-')
  const bare = LABELLED.map((pattern) => pattern.exec(plain)?.[1]).find(Boolean) ?? plain
  const value = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(bare) ? readDecimal(bare) : NaN
  return Number.isInteger(value) ? value : NaN
}

/** The lowest and highest score of each criterion: a first guess at its scale, for a person to check. */
export function scalesSeen(typed: Entry[]) {
  const { entries } = withOneSpelling(typed)
  return [...groupBy(entries, ({ criterion }) => criterion)].flatMap(([criterion, given]) => {
    const scores = [...new Set(given.map(({ score }) => wholeNumberOf(score)))]
    const sorted = scores.filter(Number.isInteger).sort((a, b) => a - b)
    const ends: [number, number] = [sorted[0] ?? 0, sorted.at(-1) ?? 1]
    return criterion && given.some(({ score }) => !isBlank(score)) ? [{ criterion, ends }] : []
  })
}

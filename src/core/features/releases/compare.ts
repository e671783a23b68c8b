import { moverDifference } from '#core/features/results/mover'
import type { Result, Statement } from '#core/model/release.schema'
import { changesBetween, outlineOf, type Changes } from './changes'

export interface Movement {
  subject: string
  subjectVersion: string
  before?: Result
  after?: Result
  /** After less before. Absent where either is, or where the rubric or the raters differ. */
  difference?: number
  interval?: { low: number; high: number }
  finding?: 'higher' | 'lower' | 'tooClose'
}

export interface Comparison {
  changes: Changes
  /** Why Q does not mean the same in both. */
  incomparable?: 'rubric' | 'raters'
  movements: Movement[]
}

export function compareReleases(
  before: Statement,
  after: Statement,
  changes = changesBetween(outlineOf(before), outlineOf(after)),
): Comparison {
  const ratersOf = ({ scored_by }: Statement) =>
    ('judges' in scored_by ? scored_by.judges : []).join()
  const sameRaters = ratersOf(before) === ratersOf(after)
  const incomparable = changes.rubric ? 'rubric' : sameRaters ? undefined : 'raters'
  const rows = new Map<string, Movement>()
  for (const [side, { results }] of [['after', after] as const, ['before', before] as const])
    for (const result of results) {
      const { subject, subject_version: subjectVersion } = result
      const name = `${subject}\n${subjectVersion}`
      rows.set(name, { subject, subjectVersion, ...rows.get(name), [side]: result })
    }
  const movements = [...rows.values()].map((row) => (incomparable ? row : withDifference(row)))
  return { changes, incomparable, movements }
}

function withDifference(row: Movement): Movement {
  const { before, after } = row
  if (!before || !after) return row
  const difference = after.q - before.q
  if (!before.interval || !after.interval) return { ...row, difference }
  const interval = moverDifference(
    { value: after.q, ...after.interval },
    { value: before.q, ...before.interval },
  )
  const finding = interval.low > 0 ? 'higher' : interval.high < 0 ? 'lower' : 'tooClose'
  return { ...row, difference, interval, finding }
}

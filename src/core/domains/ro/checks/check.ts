import type { CellPlace } from '#core/io/intake/grid'
import type { Localized, Message } from '#core/lib/text/message'
import type { Plant } from '../plant'
import type { Reading } from '../readings'

export type CheckKind =
  | 'rejection'
  | 'recovery'
  | 'flowBalance'
  | 'saltBalance'
  | 'flux'
  | 'capacity'
  | 'trend'
  | 'stable'
  | 'range'
  | 'salinity'
  | 'osmotic'
  | 'vesselLength'
  | 'stage'
  | 'array'

/** A contradiction cannot hold as written. A doubt rests on an assumption, or on what is usual. */
export type Outcome = 'agrees' | 'doubt' | 'contradiction'

export interface NumberCheck {
  kind: CheckKind
  outcome: Outcome
  /** Made of its numbers alone: a mark outlives rewording and moved rows, but not a new number. */
  key: string
  /** The row and column, or the line, that it is about. Empty for the plant as a whole. */
  subject: string
  message: Message
  working: Localized[]
  cells: CellPlace[]
}

export function numberCheck(
  kind: CheckKind,
  outcome: Outcome,
  inputs: (Reading | number)[],
  said: Pick<NumberCheck, 'subject' | 'message' | 'working'>,
): NumberCheck {
  const values = inputs.map((input) => (typeof input === 'number' ? input : input.value))
  return {
    kind,
    outcome,
    key: [kind, ...values.map((value) => Number(value.toPrecision(8)))].join(' '),
    cells: inputs.flatMap((input) => (typeof input === 'object' && input.cell) || []),
    ...said,
  }
}

export function subjectOf({ header, rows }: Plant, { cell }: Reading): string {
  return cell
    ? [rows[cell.row - 1]?.name, header[cell.column]?.replace(/\s*\(.*/, '')]
        .filter(Boolean)
        .join(' · ')
    : ''
}

/** As many decimals as a reading was written with, and at least `least`. */
export function digitsLike({ step }: Reading, least = 1): number {
  return Math.min(4, Math.max(least, Math.round(-Math.log10(step))))
}

export function percentChange(value: number, from: number): number {
  return (value / from - 1) * 100
}

import type { NumberCheck, Outcome } from '#core/model/domain'
import type { Plant } from '../plant'
import type { Reading } from '../readings'

type CheckKind =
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
  | 'ionBalance'
  | 'solids'

export function numberCheck(
  kind: CheckKind,
  outcome: Outcome,
  inputs: (Reading | number)[],
  said: Pick<NumberCheck, 'message'> & Partial<Pick<NumberCheck, 'subject' | 'working' | 'cells'>>,
): NumberCheck {
  const values = inputs.map((input) => (typeof input === 'number' ? input : input.value))
  return {
    kind,
    outcome,
    key: [kind, ...values.map((value) => Number(value.toPrecision(8)))].join(' '),
    cells: inputs.flatMap((input) => (typeof input === 'object' && input.cell) || []),
    subject: '',
    working: [],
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

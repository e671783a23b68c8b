import type { CellPlace } from '#core/io/intake/grid'
import { working } from '#core/lib/text/figures'
import { message } from '#core/lib/text/message'
import type { NumberCheck } from '#core/model/domain'
import { numberCheck } from './ro/checks/check'
import { checkPhrases } from './ro/checks.phrases'

/** A reading that lies outside its pack's plausible range. */
export function rangeDoubt(
  { value, unit, low, high }: { value: number; unit?: string; low: number; high: number },
  subject: string,
  cell?: CellPlace,
): NumberCheck {
  const suffix = unit ? ` ${unit}` : ''
  const said = message(checkPhrases.range, {
    stated: working`${value}${suffix}`,
    low: working`${low}`,
    high: working`${high}${suffix}`,
  })
  const cells = cell ? [cell] : []
  return numberCheck('range', 'doubt', [value, low, high], { subject, message: said, cells })
}

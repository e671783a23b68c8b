import { BASE_UNITS } from '#core/io/intake/units'
import { message } from '#core/lib/text/message'
import { checkPhrases as phrases } from '../checks.phrases'
import type { NumberCheck } from '#core/model/domain'
import type { Ranges } from '#core/model/pack-parts.schema'
import { rangeDoubt } from '../../range-doubt'
import { dimensionOf } from '../labels'
import type { Plant } from '../plant'
import { canBe, type Reading, type Row } from '../readings'
import { numberCheck, subjectOf } from './check'

/** `ranges` are by measure, or by stream and measure. They are wide, and catch only slips. */
export function checkRanges(plant: Plant, ranges: Ranges): NumberCheck[] {
  const { flux, recoveries } = plant.design
  return [
    ...plant.rows.flatMap((row) =>
      row.readings.flatMap((reading) => checkCell(plant, row, reading, ranges)),
    ),
    ...(flux ? checkRange(flux, ranges.flux, '') : []),
    ...recoveries.slice(0, 1).flatMap((recovery) => checkRange(recovery, ranges.recovery, '')),
  ]
}

function checkCell(
  plant: Plant,
  { measure, stream }: Row,
  reading: Reading | undefined,
  ranges: Ranges,
) {
  if (!measure || !reading) return []
  const subject = subjectOf(plant, reading)
  const expected = dimensionOf(measure)
  if (reading.dimension === expected)
    return checkRange(reading, ranges[`${stream} ${measure}`] ?? ranges[measure], subject)
  // A bare number cannot enter any check, and the author should know that it did not.
  if (!expected || reading.dimension || reading.note || !stream) return []
  return numberCheck('range', 'doubt', [reading], {
    subject,
    message: message(phrases.noUnit, { unit: BASE_UNITS[expected] }),
  })
}

function checkRange(reading: Reading, range: number[] | undefined, subject: string): NumberCheck[] {
  const [low = -Infinity, high = Infinity] = range ?? []
  if (canBe(reading, low, high)) return []
  const unit = reading.dimension && BASE_UNITS[reading.dimension]
  return [rangeDoubt({ value: reading.value, unit, low, high }, subject, reading.cell)]
}

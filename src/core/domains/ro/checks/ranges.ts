import { BASE_UNITS } from '#core/io/intake/units'
import { message } from '#core/lib/text/message'
import plausible from '#rubrics/ro-v1/plausible-ranges.json'
import { checkPhrases as phrases } from '../checks.phrases'
import { working } from '../figures'
import { dimensionOf } from '../labels'
import type { Plant } from '../plant'
import { canBe, type Reading, type Row } from '../readings'
import { numberCheck, subjectOf, type NumberCheck } from './check'

/** By measure, or by stream and measure. Wide enough for a plant in trouble: they catch slips. */
const RANGES: Record<string, number[] | undefined> = plausible

export function checkRanges(plant: Plant): NumberCheck[] {
  const { flux, recoveries } = plant.design
  return [
    ...plant.rows.flatMap((row) =>
      row.readings.flatMap((reading) => checkCell(plant, row, reading)),
    ),
    ...(flux ? checkRange(flux, RANGES.flux, '') : []),
    ...recoveries.slice(0, 1).flatMap((recovery) => checkRange(recovery, RANGES.recovery, '')),
  ]
}

function checkCell(plant: Plant, { measure, stream }: Row, reading: Reading | undefined) {
  if (!measure || !reading) return []
  const subject = subjectOf(plant, reading)
  const expected = dimensionOf(measure)
  if (reading.dimension === expected)
    return checkRange(reading, RANGES[`${stream} ${measure}`] ?? RANGES[measure], subject)
  // A bare number cannot enter any check, and the author should know that it did not.
  if (!expected || reading.dimension || reading.note || !stream) return []
  return numberCheck('range', 'doubt', [reading], {
    subject,
    message: message(phrases.noUnit, { unit: BASE_UNITS[expected] }),
    working: [],
  })
}

function checkRange(reading: Reading, range: number[] | undefined, subject: string): NumberCheck[] {
  const [low = -Infinity, high = Infinity] = range ?? []
  if (canBe(reading, low, high)) return []
  const unit = reading.dimension ? ` ${BASE_UNITS[reading.dimension]}` : ''
  return [
    numberCheck('range', 'doubt', [reading, low, high], {
      subject,
      message: message(phrases.range, {
        stated: working`${reading.value}${unit}`,
        low: working`${low}`,
        high: working`${high}${unit}`,
      }),
      working: [],
    }),
  ]
}

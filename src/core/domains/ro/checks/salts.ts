import { BASE_UNITS } from '#core/io/intake/units'
import { quantitiesIn } from '#core/io/intake/values'
import { message } from '#core/lib/text/message'
import { concentrationFactor } from '../balances'
import { checkPhrases as phrases } from '../checks.phrases'
import { ION_MASS, OSMOTIC_CONSTANT, osmoticPressure } from '../chemistry/normalisation'
import { figure, working } from '#core/lib/text/figures'
import type { NumberCheck } from '#core/model/domain'
import type { Measure } from '../labels'
import type { Plant } from '../plant'
import { canBe, feedRowFor, isOfPart, readingAt, systemRow, type Reading } from '../readings'
import { numberCheck, subjectOf } from './check'
import { recoveriesAt } from './flows'

/** Alkalinity is not among them: acid changes it between the raw water and the membranes. */
const CONSERVED: Measure[] = [
  'conductivity',
  'tds',
  'calcium',
  'magnesium',
  'barium',
  'strontium',
  'sulfate',
  'silica',
]
export const SALT_TOLERANCE = 0.1
/** Conductivity grows more slowly than concentration. */
export const CONDUCTIVITY_SHORTFALL = 0.25
/** mg/L per µS/cm in natural waters. */
export const TDS_RATIO = { low: 0.5, high: 0.85 }

export function checkSalts(plant: Plant): NumberCheck[] {
  return [
    ...plant.columns.values.flatMap((column) => [
      ...CONSERVED.flatMap((measure) => checkConcentrate(plant, measure, column)),
      ...checkOsmoticPressure(plant, column),
    ]),
    ...checkTdsRatio(plant),
    ...checkPermeateBelowFeed(plant),
  ]
}

/** The prose describes the plant in its normal state, so it stands in for the baseline only. */
function feedAt(plant: Plant, measure: Measure, column: number): Reading | undefined {
  const row = systemRow(plant, measure, 'feed')
  if (row) return readingAt(row, column)
  return column === (plant.columns.baseline ?? plant.columns.current) && !isOfPart(plant, column)
    ? plant.design.feed(measure)
    : undefined
}

function checkConcentrate(plant: Plant, measure: Measure, column: number): NumberCheck[] {
  const stated = readingAt(systemRow(plant, measure, 'concentrate'), column)
  const feed = stated && feedAt(plant, measure, column)
  if (!stated || !feed?.value || !Number.isFinite(feed.high - feed.low)) return []
  const permeate = readingAt(systemRow(plant, measure, 'permeate'), column)?.value ?? 0
  const factorAt = (recovery: number) => concentrationFactor(recovery, permeate / feed.value)
  const shortfall = measure === 'conductivity' ? CONDUCTIVITY_SHORTFALL : SALT_TOLERANCE
  const recoveries = recoveriesAt(plant, column)
  const fitting = recoveries.find((one) =>
    canBe(
      stated,
      feed.low * factorAt(one) * (1 - shortfall),
      feed.high * factorAt(one) * (1 + SALT_TOLERANCE),
    ),
  )
  const recovery = fitting ?? recoveries[0]
  if (!recovery) return []
  const computed = feed.value * factorAt(recovery)
  const unit = BASE_UNITS[stated.dimension ?? 'concentration']
  const kept = permeate
    ? working`(${feed.value} − ${recovery} × ${permeate})`
    : working`${feed.value}`
  return [
    numberCheck('saltBalance', fitting ? 'agrees' : 'doubt', [stated, feed, recovery], {
      subject: subjectOf(plant, stated),
      message: message(phrases.saltBalance, {
        stated: working`${stated.value} ${unit}`,
        computed: working`${Number(computed.toPrecision(3))} ${unit}`,
      }),
      working: [working`${kept} / (1 − ${recovery}) = ${computed} ${unit}`],
    }),
  ]
}

function checkTdsRatio(plant: Plant): NumberCheck[] {
  return plant.columns.values.flatMap((column) => {
    const tds = feedAt(plant, 'tds', column)
    const conductivity = readingAt(systemRow(plant, 'conductivity', 'feed'), column)
    if (!tds || !conductivity?.value) return []
    const agrees = canBe(tds, conductivity.low * TDS_RATIO.low, conductivity.high * TDS_RATIO.high)
    const ratio = figure(tds.value / conductivity.value, 2)
    return numberCheck('salinity', agrees ? 'agrees' : 'doubt', [tds, conductivity], {
      subject: subjectOf(plant, conductivity),
      message: message(phrases.tdsRatio, {
        ratio,
        low: figure(TDS_RATIO.low),
        high: figure(TDS_RATIO.high),
      }),
      working: [working`${tds.value} mg/L / ${conductivity.value} µS/cm = ${ratio}`],
    })
  })
}

/** Also reads cells that list several vessels. */
function checkPermeateBelowFeed(plant: Plant): NumberCheck[] {
  return plant.rows
    .filter(({ stream }) => stream === 'permeate')
    .flatMap((row) =>
      plant.columns.values.flatMap((column) => {
        const feed = readingAt(feedRowFor(plant, row, 'conductivity'), column)
        const whole = row.readings[column]
        const readings = whole ? [whole] : quantitiesIn(row.cells[column] ?? '', plant.style)
        const saltier = readings.find(
          ({ dimension, low }) => dimension === 'conductivity' && feed && low > feed.high,
        )
        if (!feed || !saltier) return []
        const permeate = { ...saltier, cell: { row: row.index, column } }
        return numberCheck('salinity', 'doubt', [permeate, feed], {
          subject: subjectOf(plant, permeate),
          message: phrases.saltierThanFeed,
          working: [working`${permeate.value} > ${feed.value} µS/cm`],
        })
      }),
    )
}

/** Takes the least salt that the conductivity allows, so that only the impossible is raised. */
function checkOsmoticPressure(plant: Plant, column: number): NumberCheck[] {
  const pressure = readingAt(systemRow(plant, 'pressure', 'feed'), column)
  const conductivity = readingAt(systemRow(plant, 'conductivity', 'feed'), column)
  const permeate = readingAt(systemRow(plant, 'flow', 'permeate'), column)
  if (!pressure || !conductivity || !permeate?.value) return []
  const [recovery = 0] = recoveriesAt(plant, column)
  const brine = conductivity.value * TDS_RATIO.low * concentrationFactor(recovery)
  const osmotic = osmoticPressure(brine, 25, ION_MASS.seaSalt)
  if (pressure.high >= osmotic) return []
  return [
    numberCheck('osmotic', 'doubt', [pressure, conductivity, recovery], {
      subject: subjectOf(plant, pressure),
      message: message(phrases.osmotic, {
        stated: figure(pressure.value),
        osmotic: figure(osmotic, 1),
      }),
      working: [
        working`${conductivity.value} × ${TDS_RATIO.low} / (1 − ${recovery}) = ${brine} mg/L`,
        working`${OSMOTIC_CONSTANT} × 298 × ${brine / 1000} / ${ION_MASS.seaSalt} = ${figure(osmotic, 1)} bar`,
      ],
    }),
  ]
}

import { columnsOf } from '#core/io/intake/grid'
import { sumOf } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { recoveriesAt } from '../checks/flows'
import { MOLAR_MASS } from '../chemistry/constants'
import { CALCIUM_AS_CACO3 } from '../chemistry/langelier'
import { plainWords, stagesIn, type Measure, type Stream } from '../labels'
import type { Plant } from '../plant'
import { isBounded, isOfPart, readingAt, rowsOf, systemRow } from '../readings'
import { alkalinityOf, totalsOf } from '../samples'

/** The baseline; or, where the columns are headed by their days, the earliest of them. */
export function referenceColumn({ header, columns }: Plant): number | undefined {
  const daysAgo = (column: number) =>
    Number(/^(?:dia|day) ?[-−–] ?(\d+)$/.exec(fold(header[column] ?? ''))?.[1] ?? 0)
  const earlier = columns.values.filter((column) => column !== columns.current && daysAgo(column))
  return columns.baseline ?? earlier.toSorted((a, b) => daysAgo(b) - daysAgo(a))[0]
}

export function operatingPointIn(plant: Plant, column: number | undefined) {
  if (column === undefined || isOfPart(plant, column)) return {}
  const read = (measure: Measure, stream?: Stream) =>
    readingAt(systemRow(plant, measure, stream), column)
  // Both salinities are of one kind, or their ratio would not be the salt passage.
  const salinity = read('tds', 'feed') && read('tds', 'permeate') ? 'tds' : 'conductivity'
  return {
    permeateFlow: read('flow', 'permeate'),
    feedPressure: read('pressure', 'feed'),
    pressureDrop: read('pressureDrop') ?? dropOverStages(plant, column),
    permeatePressure: read('pressure', 'permeate'),
    feedTds: read(salinity, 'feed'),
    permeateTds: read(salinity, 'permeate'),
    recovery: settledRecovery(plant, column),
    temperature: temperatureIn(plant, column),
  }
}

/** The sum, where every stage has its reading. Otherwise it is left for the author to type. */
function dropOverStages(plant: Plant, column: number) {
  const rows = rowsOf(plant, 'pressureDrop').filter(({ scope }) => !/normali[sz]/.test(scope))
  const named = stagesIn(plainWords([plant.context, plant.history].join('\n')))
  const stages = Math.max(
    // With nothing said, a first stage has a second.
    plant.design.stages ?? 2,
    ...named,
    ...plant.rows.map(({ stage = 0 }) => stage),
  )
  const drops = Array.from({ length: stages }, (_, at) => {
    const row = rows.find(({ scope }) => [`${at + 1} etapa`, `${at + 1} stage`].includes(scope))
    return readingAt(row, column) ?? []
  }).flat()
  return drops.length === stages && rows.length === stages
    ? { value: sumOf(drops, ({ value }) => value) }
    : undefined
}

/** The feed as it is now: its analysis, under the table's own pH and temperature. */
export function feedWaterIn(plant: Plant) {
  const written = feedWaterInTable(plant)
  const feeds = plant.samples.filter(({ stream }) => stream === 'feed')
  const sample =
    feeds.findLast(({ title }) => columnsOf(['', title]).baseline === undefined) ?? feeds[0]
  if (!sample) return written
  const { pH, temperature, conductivity, solutes } = sample
  const tds = sample.tds ?? totalsOf(sample)?.solids
  const analysed = Object.entries({ ...solutes, alkalinity: alkalinityOf(sample), tds })
  const reading = (value?: number) => (value === undefined ? undefined : { value })
  return {
    ...written,
    pH: written.pH ?? reading(pH),
    temperature: written.temperature ?? reading(temperature),
    ...(conductivity && { tds: { value: conductivity, dimension: 'conductivity' as const } }),
    ...Object.fromEntries(analysed.flatMap(([key, value]) => (value ? [[key, { value }]] : []))),
  }
}

/** From the table, or else from the prose. */
function feedWaterInTable(plant: Plant) {
  const { current } = plant.columns
  const column = current === undefined || isOfPart(plant, current) ? undefined : current
  const inTable = (measure: Measure) => readingAt(systemRow(plant, measure, 'feed'), column)
  const read = (measure: Measure) => {
    const reading = inTable(measure) ?? plant.design.feed(measure)
    return reading && isBounded(reading) ? reading : undefined
  }
  const rebased = (measure: Measure, basis: RegExp, factor: number) => {
    const reading = read(measure)
    const isOtherBasis = reading && basis.test(reading.note.normalize('NFKC'))
    return isOtherBasis ? { value: reading.value * factor } : reading
  }
  const asCarbonate = /^(como |as )?caco3/i
  return {
    recovery: column === undefined ? undefined : settledRecovery(plant, column),
    temperature: temperatureIn(plant, column),
    pH: inTable('pH'),
    tds: read('tds') ?? inTable('conductivity'),
    calcium: rebased('calcium', asCarbonate, 1 / CALCIUM_AS_CACO3),
    magnesium: rebased('magnesium', asCarbonate, MOLAR_MASS.Mg / (2 * MOLAR_MASS.alkalinity)),
    alkalinity: rebased(
      'alkalinity',
      /^(como |as )?hco3/i,
      MOLAR_MASS.alkalinity / MOLAR_MASS.HCO3,
    ),
    sulfate: read('sulfate'),
    barium: read('barium'),
    strontium: read('strontium'),
    silica: read('silica'),
  }
}

function temperatureIn(plant: Plant, column: number | undefined) {
  const row = systemRow(plant, 'temperature', 'feed') ?? systemRow(plant, 'temperature')
  return readingAt(row, column)
}

/** Left for the author to type where the case gives several, and no telling which is this column's. */
function settledRecovery(plant: Plant, column: number) {
  const recoveries = recoveriesAt(plant, column)
  const [first] = recoveries
  const inTable = recoveries.length > plant.design.recoveries.length || systemRow(plant, 'recovery')
  return first && (inTable || recoveries.length === 1)
    ? { value: Math.round(first * 1000) / 10 }
    : undefined
}

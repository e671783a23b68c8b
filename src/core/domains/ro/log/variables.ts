import { leadingUnit, type Dimension, type Unit } from '#core/io/intake/units'
import { dimensionOf, type Measure, type Stream } from '../labels'

/** What a log's column can hold. The names are those of `readings.csv`, and are stored. */
const MEANINGS = {
  feed_flow: ['flow', 'feed'],
  permeate_flow: ['flow', 'permeate'],
  concentrate_flow: ['flow', 'concentrate'],
  recovery: ['recovery'],
  flux: ['flux'],
  feed_pressure: ['pressure', 'feed'],
  concentrate_pressure: ['pressure', 'concentrate'],
  permeate_pressure: ['pressure', 'permeate'],
  pressure_drop: ['pressureDrop'],
  feed_conductivity: ['conductivity', 'feed'],
  permeate_conductivity: ['conductivity', 'permeate'],
  concentrate_conductivity: ['conductivity', 'concentrate'],
  feed_tds: ['tds', 'feed'],
  permeate_tds: ['tds', 'permeate'],
  concentrate_tds: ['tds', 'concentrate'],
  rejection: ['rejection'],
  salt_passage: ['saltPassage'],
  temperature: ['temperature'],
  ph: ['pH', 'feed'],
  permeate_ph: ['pH', 'permeate'],
  concentrate_ph: ['pH', 'concentrate'],
  sdi: ['sdi'],
  orp: ['orp'],
  free_chlorine: ['chlorine'],
} satisfies Record<string, [Measure, Stream?]>

export type Variable = keyof typeof MEANINGS
export const VARIABLES = Object.keys(MEANINGS) as Variable[]

export const MOST_STAGES = 4

/** A share written as 0.75. */
export const FRACTION = '0–1'

const UNITS: Partial<Record<Dimension, string[]>> = {
  flow: ['m³/h', 'm³/d', 'm³/s', 'L/s', 'L/min', 'L/h', 'MLD', 'gpm', 'gpd', 'MGD'],
  pressure: ['bar', 'psi', 'kPa', 'MPa', 'mbar', 'kg/cm²', 'atm', 'mca'],
  conductivity: ['µS/cm', 'mS/cm', 'mS/m'],
  concentration: ['mg/L', 'g/L', 'µg/L'],
  temperature: ['°C', '°F'],
  flux: ['L/m²·h', 'gfd'],
  potential: ['mV'],
  percent: ['%', FRACTION],
}

export function isVariable(name: string | undefined): name is Variable {
  return name !== undefined && Object.hasOwn(MEANINGS, name)
}

export function meaningOf(variable: Variable): { measure: Measure; stream?: Stream } {
  const [measure, stream] = MEANINGS[variable] as [Measure, Stream?]
  return { measure, stream }
}

export function variableOf(measure: Measure, stream?: Stream): Variable | undefined {
  return VARIABLES.find((variable) => {
    const meaning = meaningOf(variable)
    return meaning.measure === measure && (!meaning.stream || meaning.stream === stream)
  })
}

/** The base unit first. A pH or an SDI has none. */
export function unitsOf(variable: Variable): string[] {
  const dimension = dimensionOf(meaningOf(variable).measure)
  return (dimension && UNITS[dimension]) ?? []
}

export function unitNamed(name: string): Unit | undefined {
  if (name === FRACTION) return { dimension: 'percent', factor: 100 }
  // In a heading, a lone C or F is a temperature, and mS a conductivity.
  return leadingUnit(name.replace(/^[CF]$/i, '°$&').replace(/^mS$/, 'mS/cm'))?.unit
}

/** `us/cm` as `µS/cm`, if it suits the variable. */
export function usualSpelling(variable: Variable, typed: string): string | undefined {
  const unit = unitNamed(typed)
  return unitsOf(variable).find((name) => {
    const usual = unitNamed(name)
    return usual?.dimension === unit?.dimension && usual?.factor === unit?.factor
  })
}

import { feedBrineFactor } from '../balances'

/** One state of one stage: m³/h, bar, mg/L and °C, with recovery from 0 to 1. */
export interface OperatingPoint {
  permeateFlow: number
  feedPressure: number
  pressureDrop: number
  permeatePressure: number
  feedTds: number
  permeateTds: number
  recovery: number
  temperature: number
}

/** Grams per mole of dissolved ions. */
export const ION_MASS = { sodiumChloride: 29.22, seaSalt: 31.4 }
const SEAWATER_TDS = 20_000

/** The FilmTec manual's 1.12 psi per kelvin and mol/L, in bar. */
export const OSMOTIC_CONSTANT = 0.0772

export function ionMassOf(feedTds: number): number {
  return feedTds < SEAWATER_TDS ? ION_MASS.sodiumChloride : ION_MASS.seaSalt
}

export function osmoticPressure(tds: number, temperature: number, ionMass: number): number {
  return (OSMOTIC_CONSTANT * (273 + temperature) * tds) / 1000 / ionMass
}

/** The FilmTec manual's constants for polyamide. Other membranes have their own. */
function temperatureConstantAt(temperature: number): number {
  return temperature >= 25 ? 2640 : 3020
}

/** Flow at this temperature over flow at 25 °C. */
export function temperatureFactor(temperature: number, constant: number): number {
  return Math.exp(constant * (1 / 298 - 1 / (273 + temperature)))
}

export type Conditions = ReturnType<typeof conditionsAt>

export function conditionsAt(point: OperatingPoint, ionMass: number, temperatureConstant?: number) {
  const { temperature } = point
  const constant = temperatureConstant ?? temperatureConstantAt(temperature)
  const meanFactor = feedBrineFactor(point.recovery)
  const osmotic = osmoticPressure(
    point.feedTds * meanFactor - point.permeateTds,
    temperature,
    ionMass,
  )
  return {
    constant,
    meanFactor,
    osmotic,
    netPressure: point.feedPressure - point.pressureDrop / 2 - point.permeatePressure - osmotic,
    temperatureFactor: temperatureFactor(temperature, constant),
    saltPassage: point.permeateTds / point.feedTds,
  }
}

/** With less net pressure than this share of the osmotic one, an error in the latter dominates. */
export const THIN_MARGIN = 0.3

/** The changes, in per cent, at which membrane manuals call for cleaning. */
export const CLEANING_LIMITS = { flow: -10, passage: 10, drop: 15 }

/** Pressure drop grows with the mean of feed and concentrate flow, to this power. */
export const DROP_EXPONENT = 1.5

/** In proportion to the membranes' permeability to water, whatever the conditions. */
export function waterIndex({ permeateFlow }: OperatingPoint, at: Conditions): number {
  return permeateFlow / at.netPressure / at.temperatureFactor
}

/**
 * The same for salt, whose flow is permeability × mean salinity, whatever the water does. Going by
 * flows, not by net pressures, keeps a loss of water permeability from passing for a salt leak.
 */
export function saltIndex({ permeateFlow }: OperatingPoint, at: Conditions): number {
  return (at.saltPassage * permeateFlow) / at.temperatureFactor / at.meanFactor
}

/** What the membranes of `actual` would give under the conditions of `reference`. */
export function normalise(
  actual: OperatingPoint,
  reference: OperatingPoint,
  temperatureConstant?: number,
) {
  // One salt for both states, or a feed near the boundary would seem to change the membranes.
  const ionMass = ionMassOf(reference.feedTds)
  const now = conditionsAt(actual, ionMass, temperatureConstant)
  const then = conditionsAt(reference, ionMass, temperatureConstant)
  return {
    ionMass,
    actual: now,
    reference: then,
    flow: (reference.permeateFlow * waterIndex(actual, now)) / waterIndex(reference, then),
    saltPassage: (then.saltPassage * saltIndex(actual, now)) / saltIndex(reference, then),
  }
}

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

function ionMassOf(feedTds: number): number {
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

function conditionsAt(point: OperatingPoint, ionMass: number, temperatureConstant?: number) {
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
  const warming = then.temperatureFactor / now.temperatureFactor
  return {
    ionMass,
    actual: now,
    reference: then,
    flow: actual.permeateFlow * (then.netPressure / now.netPressure) * warming,
    // Salt flow is permeability × mean salinity, whatever the water does. Dividing by flows, not
    // by net pressures, keeps a loss of water permeability from passing for a salt leak.
    saltPassage:
      now.saltPassage *
      (actual.permeateFlow / reference.permeateFlow) *
      warming *
      (then.meanFactor / now.meanFactor),
  }
}

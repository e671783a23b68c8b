import { sumOf } from '#core/lib/collections'
import {
  LOG_KW,
  MINERALS,
  MOLAR_MASS,
  SPECIES,
  type Ion,
  type Mineral,
  type Species,
} from './constants'
import type { Water } from './water'

export interface Saturations {
  ionicStrength: number
  of(mineral: Mineral): Saturation
}

interface Saturation {
  logProduct: number
  logK: number
  /** log(ion product / K): above 0 the mineral can precipitate. */
  index: number
}

const ROUNDS = 200

/** Saturation of the minerals that scale membranes, by ion association as in PHREEQC. It holds up to seawater. */
export function saturationOf(water: Water): Saturations {
  const kelvin = water.temperature + 273.15
  const { activities, ionicStrength, waterActivity } = speciate(water, kelvin)
  const of = (mineral: Mineral): Saturation => {
    const { ions, water: moles, logK } = MINERALS[mineral]
    const logProduct =
      sumOf<Ion>(ions, (ion) => Math.log10(activities[ion])) + moles * Math.log10(waterActivity)
    return { logProduct, logK: logK(kelvin), index: logProduct - logK(kelvin) }
  }
  return { ionicStrength, of }
}

/** The mg/L of the ions that the analysis names, which its TDS cannot be below. */
export function namedSolids(water: Water): number {
  const bicarbonate = (water.alkalinity / MOLAR_MASS.alkalinity) * MOLAR_MASS.HCO3
  const { calcium, magnesium, barium, strontium, sulfate, silica } = water
  const minor = (water.potassium || 0) + (water.boron || 0)
  return calcium + magnesium + barium + strontium + sulfate + silica + bicarbonate + minor
}

/**
 * mol per kg of water, with alkalinity under CO3. Unless both are given, sodium and chloride are the
 * rest of the TDS.
 */
export function molalitiesOf(water: Water): Record<Ion | 'K' | 'B', number> {
  const [K, B] = [(water.potassium || 0) / MOLAR_MASS.K, (water.boron || 0) / MOLAR_MASS.B]
  const Ca = water.calcium / MOLAR_MASS.Ca
  const Mg = water.magnesium / MOLAR_MASS.Mg
  const Ba = water.barium / MOLAR_MASS.Ba
  const Sr = water.strontium / MOLAR_MASS.Sr
  const SO4 = water.sulfate / MOLAR_MASS.SO4
  const CO3 = water.alkalinity / MOLAR_MASS.alkalinity
  const excessCharge = 2 * (Ca + Mg + Ba + Sr - SO4) + K - CO3
  const rest = water.tds - namedSolids(water)
  const Na = Math.max(0, (rest - excessCharge * MOLAR_MASS.Cl) / (MOLAR_MASS.Na + MOLAR_MASS.Cl))
  const salt =
    water.sodium && water.chloride
      ? { Na: water.sodium / MOLAR_MASS.Na, Cl: water.chloride / MOLAR_MASS.Cl }
      : { Na, Cl: Math.max(0, Na + excessCharge) }
  const millimoles = { ...salt, K, B, Ca, Mg, Ba, Sr, SO4, CO3, Si: water.silica / MOLAR_MASS.Si }
  // A litre holds 0.997 kg of pure water, and 0.988 kg in seawater.
  const waterPerLitre = 0.997 - 2.5e-7 * water.tds
  return mapIons(millimoles, (amount) => amount / 1000 / waterPerLitre)
}

function speciate(water: Water, kelvin: number) {
  // Here potassium counts as sodium, and boron is left out.
  const { K, B, ...major } = molalitiesOf(water)
  const totals = { ...major, Na: major.Na + K }
  const constants = SPECIES.map((one) => one.logK(kelvin) - one.protons * water.pH)
  let activities = totals
  let ionicStrength = 0
  let molality = 0
  for (let round = 0; round < ROUNDS; round++) {
    const found = mapIons(totals, () => 0)
    const strength = ionicStrength
    let otherAlkalinity = 10 ** (LOG_KW(kelvin) + water.pH)
    ionicStrength = molality = 0
    SPECIES.forEach((one, at) => {
      const formed = 10 ** ((constants[at] ?? 0) - logGamma(one, strength, water.temperature))
      const amount = one.ions.reduce((product, ion) => product * activities[ion], formed)
      for (const ion of one.ions) found[ion] += amount * (ion === 'CO3' ? 2 - one.protons : 1)
      if (one.protons < 0) otherAlkalinity += amount
      ionicStrength += (amount * one.charge ** 2) / 2
      molality += amount
    })
    // The first rounds overshoot by orders of magnitude; half steps and a cap bring them in.
    ionicStrength = Math.min(ionicStrength, 4 * sumOf(Object.values(totals), Number))
    // Silicate and hydroxide take their share of the alkalinity, which matters above pH 9.
    const wanted = { ...totals, CO3: Math.max(totals.CO3 - otherAlkalinity, totals.CO3 / 1000) }
    activities = mapIons(activities, (activity, ion) =>
      found[ion] ? activity * Math.sqrt(wanted[ion] / found[ion]) : 0,
    )
  }
  return { activities, ionicStrength, waterActivity: 1 - 0.017 * molality }
}

function logGamma({ charge, size }: Species, strength: number, celsius: number) {
  if (charge === 0) return 0.1 * strength
  const root = Math.sqrt(strength)
  const slope = -(0.4883 + 8.074e-4 * celsius) * charge ** 2
  if (!size) return slope * (root / (1 + root) - 0.3 * strength)
  return (slope * root) / (1 + (0.3241 + 1.6e-4 * celsius) * size[0] * root) + size[1] * strength
}

function mapIons<Key extends string>(
  values: Record<Key, number>,
  change: (value: number, ion: Key) => number,
) {
  const entries = Object.entries<number>(values).map(([ion, value]) => [
    ion,
    change(value, ion as Key),
  ])
  return Object.fromEntries(entries) as Record<Key, number>
}

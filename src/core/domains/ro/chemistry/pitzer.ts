import { sumOf } from '#core/lib/collections'
import {
  atKelvin,
  BETA_0,
  BETA_1,
  BETA_2,
  C_PHI,
  PAIRS,
  TRIPLES,
  type Parameters,
} from './pitzer-parameters'

// Pitzer's model gives a solution's excess Gibbs energy. Activity coefficients are its slopes, taken
// here numerically, which spares the long sums that textbooks derive from it.

const CHARGES = {
  ...{ Na: 1, K: 1, Mg: 2, Ca: 2, Sr: 2, Ba: 2, MgOH: 1, CaBOH4: 1, MgBOH4: 1 },
  ...{ Cl: -1, SO4: -2, HCO3: -1, CO3: -2, OH: -1, BOH4: -1, H3SiO4: -1 },
  ...{ CO2: 0, MgCO3: 0, B: 0, Si: 0 },
}
export type Solute = keyof typeof CHARGES
/** mol per kg of water. */
export type Molalities = Record<Solute, number>
export const SOLUTES = Object.keys(CHARGES) as Solute[]

const B = 1.2
const WATER_KG_PER_MOLE = 0.018015
const NUDGE = 1e-7

const fading = (x: number) => (2 * (1 - (1 + x) * Math.exp(-x))) / x ** 2
/** Pitzer's 1975 approximation to the integral for mixing ions of unequal charge. */
const mixing = (x: number) => x / (4 + 4.581 * x ** -0.7237 * Math.exp(-0.012 * x ** 0.528))

export function ionicStrengthOf(molalities: Molalities): number {
  return sumOf(SOLUTES, (solute) => molalities[solute] * CHARGES[solute] ** 2) / 2
}

function excessEnergyAt(kelvin: number) {
  const celsius = kelvin - 273.15
  const slope = 0.3767 + 5.12e-4 * celsius + 3.2e-6 * celsius ** 2
  const termsOf = (parameters: Parameters) =>
    Object.entries(parameters).map(([names, coefficients]) => {
      const solutes = names.split(' ') as Solute[]
      const charges = Math.abs(solutes.reduce((product, one) => product * CHARGES[one], 1))
      return { solutes, charges, value: atKelvin(coefficients, kelvin) }
    })
  const [beta0, beta1, beta2, cPhi, pairs, triples] = [
    BETA_0,
    BETA_1,
    BETA_2,
    C_PHI,
    PAIRS,
    TRIPLES,
  ].map(termsOf)

  return (m: Molalities) => {
    const strength = ionicStrengthOf(m)
    const root = Math.sqrt(strength)
    const total = (terms: typeof beta0 = [], weight: (charges: number) => number) =>
      sumOf(terms, ({ solutes, charges, value }) =>
        solutes.reduce((product, one) => product * m[one], value * weight(charges)),
      )
    const withCharge = (charge: number) =>
      sumOf(SOLUTES, (one) => (CHARGES[one] === charge ? m[one] : 0))
    const equivalents = sumOf(SOLUTES, (one) => m[one] * Math.abs(CHARGES[one]))
    const [slow, usual, fast] = [fading(1.4 * root), fading(2 * root), fading(12 * root)]
    const x = 6 * slope * root
    const unequal = (mixing(2 * x) - mixing(x) / 2 - mixing(4 * x) / 2) / (2 * strength)
    return (
      ((-4 * slope * strength) / B) * Math.log(1 + B * root) +
      total(beta0, () => 2) +
      total(beta1, (charges) => 2 * (charges === 4 ? slow : usual)) +
      total(beta2, () => 2 * fast) +
      total(cPhi, (charges) => equivalents / (2 * Math.sqrt(charges))) +
      total(pairs, () => 2) +
      total(triples, () => 1) +
      2 * unequal * (withCharge(1) * withCharge(2) + withCharge(-1) * withCharge(-2))
    )
  }
}

export function bySolute(valueOf: (solute: Solute) => number): Record<Solute, number> {
  return Object.fromEntries(SOLUTES.map((solute) => [solute, valueOf(solute)])) as Molalities
}

/** Each solute's activity coefficient, and the activity of water. */
export function activitiesAt(kelvin: number) {
  const energyOf = excessEnergyAt(kelvin)
  const slopeOf = (m: Molalities, solute: Solute, energy = energyOf(m)) =>
    (energyOf({ ...m, [solute]: m[solute] + NUDGE }) - energy) / NUDGE

  return (m: Molalities) => {
    const energy = energyOf(m)
    const logs = bySolute((solute) => slopeOf(m, solute, energy))
    // MacInnes's convention, on which a pH is read: chloride behaves as in KCl of the same strength.
    const strength = ionicStrengthOf(m)
    const shift = logs.Cl - slopeOf({ ...bySolute(() => 0), K: strength, Cl: strength }, 'Cl')
    const osmotic = sumOf(SOLUTES, (solute) => m[solute] * (1 + logs[solute])) - energy
    return {
      gammas: bySolute((solute) => Math.exp(logs[solute] + CHARGES[solute] * shift)),
      water: Math.exp(-osmotic * WATER_KG_PER_MOLE),
    }
  }
}

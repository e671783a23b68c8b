import { sumOf } from '#core/lib/collections'
import { analytic, MINERALS, vantHoff, type LogK, type Mineral } from './constants'
import { activitiesAt, bySolute, ionicStrengthOf, SOLUTES, type Solute } from './pitzer'
import { molalitiesOf, type Saturations } from './saturation'
import { concentrateOf, type Water } from './water'

// Seawater and its concentrates, by ion interaction. The constants are those of pitzer.dat.

/** About four times seawater: as far as it has been compared with PHREEQC. */
export const MAX_BRINE_STRENGTH = 3

interface Complex {
  of: Solute[]
  /** Taken up in forming it. */
  protons: number
  water?: number
  logK: LogK
}

const COMPLEXES: Partial<Record<Solute, Complex>> = {
  OH: {
    of: [],
    protons: -1,
    water: 1,
    logK: analytic(293.29227, 0.1360833, -10576.913, -123.73158, 0, -6.996455e-5),
  },
  HCO3: {
    of: ['CO3'],
    protons: 1,
    logK: analytic(107.8975, 0.03252849, -5151.79, -38.92561, 563713.9),
  },
  CO2: {
    of: ['CO3'],
    protons: 2,
    water: -1,
    logK: analytic(464.1965, 0.09344813, -26986.16, -165.75951, 2248628.9),
  },
  MgCO3: { of: ['Mg', 'CO3'], protons: 0, logK: analytic(-32.225, 0, 1093.486, 12.72433) },
  MgOH: { of: ['Mg'], protons: -1, water: 1, logK: vantHoff(-11.809, 15.419) },
  BOH4: { of: ['B'], protons: -1, water: 1, logK: () => -9.239 },
  CaBOH4: { of: ['Ca', 'B'], protons: -1, water: 1, logK: () => -7.589 },
  MgBOH4: { of: ['Mg', 'B'], protons: -1, water: 1, logK: () => -7.84 },
  H3SiO4: {
    of: ['Si'],
    protons: -1,
    logK: analytic(-302.3724, -0.050698, 15669.69, 108.18466, -1119669),
  },
}

const SOLUBILITY: Record<Mineral, LogK> = {
  calcite: analytic(-237.04, -0.1077, 0, 102.25, 6.79e5),
  gypsum: analytic(82.381, 0, -3804.5, -29.9952),
  barite: analytic(-282.43, -8.972e-2, 5822, 113.08),
  celestite: MINERALS.celestite.logK,
  silica: analytic(20.42, 3.107e-3, -1492, -7.68),
}

const ROUNDS = { activity: 5, balance: 12, pH: 12 }

const partsOf = (solute: Solute) => COMPLEXES[solute]?.of ?? [solute]

/** Equivalents of alkalinity in a mole. */
function alkalinityOf(solute: Solute) {
  return (partsOf(solute).includes('CO3') ? 2 : 0) - (COMPLEXES[solute]?.protons ?? 0)
}

const HOLDERS = new Map(
  SOLUTES.filter((solute) => !COMPLEXES[solute]).map((part) => [
    part,
    SOLUTES.filter((solute) => partsOf(solute).includes(part)),
  ]),
)

function speciate(water: Water) {
  const kelvin = water.temperature + 273.15
  const activitiesOf = activitiesAt(kelvin)
  const totals: Partial<Record<Solute, number>> = molalitiesOf(water)
  const constants = bySolute((solute) => {
    const { logK, protons = 0 } = COMPLEXES[solute] ?? {}
    return 10 ** ((logK?.(kelvin) ?? 0) - protons * water.pH)
  })
  const m = bySolute((solute) => totals[solute] ?? 0)
  const alkalinity = totals.CO3 ?? 0
  let activities = { gammas: bySolute(() => 1), water: 1 }
  for (let round = 0; round < ROUNDS.activity * ROUNDS.balance; round++) {
    const { gammas } = activities
    for (const solute of SOLUTES) {
      const complex = COMPLEXES[solute]
      if (!complex) continue
      const formed = (constants[solute] * activities.water ** (complex.water ?? 0)) / gammas[solute]
      m[solute] = complex.of.reduce((product, part) => product * m[part] * gammas[part], formed)
    }
    if (round % ROUNDS.balance === ROUNDS.balance - 2) activities = activitiesOf(m)
    for (const [part, holders] of HOLDERS) {
      const held = sumOf(holders, (one) => m[one] * (part === 'CO3' ? alkalinityOf(one) : 1))
      // Borate, silicate and hydroxide take their share of the alkalinity.
      const others = part === 'CO3' ? sumOf(SOLUTES, (one) => m[one] * alkalinityOf(one)) - held : 0
      const wanted =
        part === 'CO3' ? Math.max(alkalinity - others, alkalinity / 1000) : (totals[part] ?? 0)
      if (held) m[part] *= wanted / held
    }
  }
  const carbon = sumOf(HOLDERS.get('CO3') ?? [], (one) => m[one])
  return { m, kelvin, alkalinity, carbon, ...activities }
}

export function brineSaturationOf(water: Water): Saturations {
  const { m, gammas, water: waterActivity, kelvin } = speciate(water)
  return {
    ionicStrength: ionicStrengthOf(m),
    of(mineral) {
      const { ions, water: moles } = MINERALS[mineral]
      const logProduct =
        sumOf<Solute>(ions, (ion) => Math.log10(m[ion] * gammas[ion])) +
        moles * Math.log10(waterActivity)
      const logK = SOLUBILITY[mineral](kelvin)
      return { logProduct, logK, index: logProduct - logK }
    },
  }
}

/** The pH at which a concentrate holds its feed's carbon, but for the CO₂, which passes. */
export function brinePhOf(feed: Water, recovery: number): number {
  const [concentrate, before] = [concentrateOf(feed, recovery), speciate(feed)]
  if (!before.alkalinity || !recovery) return concentrate.pH
  const factor = molalitiesOf(concentrate).CO3 / before.alkalinity
  const carbon = (before.carbon - before.m.CO2) * factor + before.m.CO2
  let [low, high] = [feed.pH - 1.5, concentrate.pH + 0.5]
  for (let round = 0; round < ROUNDS.pH; round++) {
    const pH = (low + high) / 2
    if (speciate({ ...concentrate, pH }).carbon > carbon) low = pH
    else high = pH
  }
  return (low + high) / 2
}

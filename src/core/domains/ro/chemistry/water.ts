import { concentrationFactor } from '../balances'

/** In mg/L: the total, then each ion, but alkalinity as CaCO₃ and silica as SiO₂. */
const SOLUTES = [
  'tds',
  'calcium',
  'magnesium',
  'barium',
  'strontium',
  'sulfate',
  'alkalinity',
  'silica',
  'sodium',
  'potassium',
  'chloride',
  'boron',
] as const

/** Its temperature is in °C. */
export type Water = Record<'temperature' | 'pH' | (typeof SOLUTES)[number], number>

/** What an analysis leaves out is taken as 0. */
export function waterOf(given: Partial<Water>): Water {
  const keys = ['temperature', 'pH', ...SOLUTES] as const
  return Object.fromEntries(keys.map((key) => [key, given[key] ?? 0])) as Water
}

/**
 * The concentrate of membranes that hold back every ion and no CO₂. Bicarbonate over CO₂ then grows
 * by the concentration factor, and pH by its logarithm.
 */
export function concentrateOf(feed: Water, recovery: number): Water {
  const factor = concentrationFactor(recovery)
  const concentrate = { ...feed, pH: feed.pH + Math.log10(factor) }
  for (const solute of SOLUTES) concentrate[solute] *= factor
  return concentrate
}

import { concentrationFactor } from '../balances'

/** mg/L of each ion, but alkalinity as CaCO₃ and silica as SiO₂; °C. */
export interface Water {
  temperature: number
  pH: number
  tds: number
  calcium: number
  magnesium: number
  barium: number
  strontium: number
  sulfate: number
  alkalinity: number
  silica: number
}

/**
 * The concentrate of membranes that hold back every ion and no CO₂. Bicarbonate over CO₂ then grows
 * by the concentration factor, and pH by its logarithm.
 */
export function concentrateOf(feed: Water, recovery: number): Water {
  const factor = concentrationFactor(recovery)
  return {
    temperature: feed.temperature,
    pH: feed.pH + Math.log10(factor),
    tds: feed.tds * factor,
    calcium: feed.calcium * factor,
    magnesium: feed.magnesium * factor,
    barium: feed.barium * factor,
    strontium: feed.strontium * factor,
    sulfate: feed.sulfate * factor,
    alkalinity: feed.alkalinity * factor,
    silica: feed.silica * factor,
  }
}

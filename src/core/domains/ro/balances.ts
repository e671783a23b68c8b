// Definitions that the checks and the calculators share. Shares run from 0 to 1.

export function recoveryOf(permeateFlow: number, feedFlow: number): number {
  return permeateFlow / feedFlow
}

export function rejectionOf(permeateSalinity: number, feedSalinity: number): number {
  return 1 - permeateSalinity / feedSalinity
}

/** Concentrate over feed, by the salt balance. */
export function concentrationFactor(recovery: number, saltPassage = 0): number {
  return (1 - recovery * saltPassage) / (1 - recovery)
}

/** The mean salinity along the membranes over the feed's: the log mean of ASTM D4516. */
export function feedBrineFactor(recovery: number): number {
  return recovery > 0 ? -Math.log(1 - recovery) / recovery : 1
}

/** L/m²·h, from m³/h and m². */
export function fluxOf(permeateFlow: number, area: number): number {
  return (permeateFlow * 1000) / area
}

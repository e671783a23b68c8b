import type { Water } from './water'

/** Saltier water needs another index (ASTM D3739 gives way to D4582). */
export const LANGELIER_MAX_TDS = 10_000
export const CALCIUM_AS_CACO3 = 100.09 / 40.08

/** The Langelier saturation index in its closed form, with the terms that make it up. */
export function langelier(
  water: Pick<Water, 'pH' | 'tds' | 'temperature' | 'calcium' | 'alkalinity'>,
) {
  const a = (Math.log10(water.tds) - 1) / 10
  const b = 34.55 - 13.12 * Math.log10(water.temperature + 273)
  const c = Math.log10(water.calcium * CALCIUM_AS_CACO3) - 0.4
  const d = Math.log10(water.alkalinity)
  const saturationPh = 9.3 + a + b - c - d
  return { a, b, c, d, saturationPh, index: water.pH - saturationPh }
}

import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { brinePhOf, brineSaturationOf } from '#core/domains/ro/chemistry/brine'
import { concentrateOf } from '#core/domains/ro/chemistry/water'

const RUNS = JSON.parse(readFileSync('tests/fixtures/brines/phreeqc.json', 'utf8'))

test.each(RUNS)(
  'PHREEQC’s indices at $water.tds mg/L, $water.temperature °C, pH $water.pH and recovery $recovery',
  ({ water, recovery, pH, strength, indices }) => {
    const concentrate = { ...concentrateOf(water, recovery), pH: brinePhOf(water, recovery) }
    const saturation = brineSaturationOf(concentrate)
    expect(Math.abs(concentrate.pH - pH)).toBeLessThan(0.01)
    expect(Math.abs(saturation.ionicStrength / strength - 1)).toBeLessThan(0.01)
    for (const [mineral, index] of Object.entries(indices))
      expect(Math.abs(saturation.of(mineral).index - index), mineral).toBeLessThan(0.01)
  },
)

import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { concentrationFactor, recoveryOf, rejectionOf } from '#core/domains/ro/balances'
import { calculate, typedFromCase } from '#core/domains/ro/calculators/calculator'
import { normalisedPerformance } from '#core/domains/ro/calculators/normalised'
import { concentrateScaling } from '#core/domains/ro/calculators/scaling'
import { langelier } from '#core/domains/ro/chemistry/langelier'
import {
  ION_MASS,
  normalise,
  osmoticPressure,
  temperatureFactor,
} from '#core/domains/ro/chemistry/normalisation'
import { saturationOf } from '#core/domains/ro/chemistry/saturation'
import { readPlant } from '#core/domains/ro/plant'
import { say } from '#core/lib/text/message'
import { parseCase } from '#core/model/case-file'
import { numbersOf } from '#tests/support/numbers'
import { hasShared, shared } from '#tests/support/shared'

const within = (actual, expected, tolerance) =>
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(tolerance)
const celsius = (fahrenheit) => ((fahrenheit - 32) * 5) / 9
const json = (name) => JSON.parse(readFileSync(shared(`authoring/${name}.json`), 'utf8'))

describe.skipIf(!hasShared)('worked examples from manuals', () => {
  const example = (id) => json('worked-examples').examples.find((one) => one.id === id)

  test('recovery, rejection and concentration factor', () => {
    const { inputs, published } = example('recovery-rejection')
    expect(recoveryOf(inputs.permeate_gpm, inputs.feed_gpm) * 100).toBe(published.recovery_pct)
    within(
      rejectionOf(inputs.permeate_uS_cm, inputs.feed_uS_cm) * 100,
      published.rejection_pct,
      0.1,
    )
    const strength = example('concentrate-ionic-strength')
    const computed =
      strength.inputs.feed_ionic_strength * concentrationFactor(strength.inputs.recovery)
    within(computed, strength.published.concentrate_ionic_strength, 0.0005)
  })

  test('normalised flow, given the membrane’s temperature constant and no salt', () => {
    const { inputs, published } = example('simplified-normalised-flow')
    const temperature = celsius(inputs.temperature_F)
    const temperatureConstant =
      Math.log(inputs.tcf_multiplier) / (1 / (273 + temperature) - 1 / 298)
    const point = {
      permeateFlow: inputs.permeate_gpm,
      pressureDrop: 0,
      permeatePressure: 0,
      feedTds: 0,
      permeateTds: 0,
      recovery: 0.5,
    }
    const { flow } = normalise(
      { ...point, temperature, feedPressure: inputs.feed_psig },
      { ...point, temperature: 25, feedPressure: inputs.reference_psig },
      temperatureConstant,
    )
    within(flow, published.normalised_gpm, 0.05)
  })

  test('the temperature factor lies between two manuals’, and osmotic pressure near their rule of thumb', () => {
    const { inputs, published } = example('temperature-and-net-pressure')
    const factor = temperatureFactor(celsius(inputs.temperature_F), 3020)
    expect(factor).toBeGreaterThan(inputs.tcf_divisor)
    expect(factor).toBeLessThan(0.77)
    const bar = osmoticPressure(
      inputs.feed_tds_mg_L,
      celsius(inputs.temperature_F),
      ION_MASS.sodiumChloride,
    )
    within(bar * 14.504, published.osmotic_psi, 1.2)
  })

  test('the seawater of the PHREEQC manual', () => {
    const { inputs, published } = example('seawater-saturation-indices')
    const perLitre = (...ions) =>
      ions.reduce((sum, ion) => sum + inputs[ion], 0) * inputs.density_kg_L
    const saturation = saturationOf({
      temperature: inputs.temperature_C,
      pH: inputs.pH,
      tds: perLitre('Ca', 'Mg', 'Na', 'K', 'SiO2', 'Cl', 'alkalinity_as_HCO3', 'SO4'),
      calcium: perLitre('Ca'),
      magnesium: perLitre('Mg'),
      sulfate: perLitre('SO4'),
      silica: perLitre('SiO2'),
      alkalinity: perLitre('alkalinity_as_HCO3') * 0.8202,
      barium: 0,
      strontium: 0,
    })
    within(saturation.ionicStrength, published.ionic_strength, 0.01)
    for (const [mineral, name] of [
      ['calcite', 'calcite'],
      ['gypsum', 'gypsum'],
      ['silica', 'amorphous_silica'],
    ]) {
      within(saturation.of(mineral).index, published.SI[name], 0.03)
      within(saturation.of(mineral).logK, published.log_K[name], 0.005)
    }
  })

  test('a pool’s LSI by the table method', () => {
    const { inputs, published } = example('langelier-table-method')
    const { pH, calcium_hardness_ppm, alkalinity_ppm: alkalinity, temperature_F } = inputs
    const water = {
      pH,
      tds: 500,
      calcium: calcium_hardness_ppm * 0.4004,
      alkalinity,
      temperature: celsius(temperature_F),
    }
    within(langelier(water).index, published.LSI, 0.15)
  })
})

// corrosion-doctors.org, "Langelier Index Calculation".
test.each([
  [25, -0.7],
  [82, 0.3],
])('the LSI of a drinking water at %d °C', (temperature, published) => {
  within(
    langelier({ pH: 7.5, tds: 320, calcium: 150 * 0.4004, alkalinity: 34, temperature }).index,
    published,
    0.05,
  )
})

// From PHREEQC 3, run on the species of phreeqc.dat for these elements, with chloride for balance.
test.each([
  ['soft', [12, 7.0, 380, 40, 8, 0.05, 0.5, 50, 100, 20], [-0.95, -2.05, 0.09, -2.29, -0.65]],
  ['hard', [22, 7.6, 7242, 720, 200, 0.2, 8, 1500, 800, 90], [1.45, -0.18, 1.05, -0.41, -0.07]],
  ['warm', [35, 8.2, 11217, 500, 300, 0.3, 12, 2500, 400, 150], [1.61, -0.26, 1.09, -0.1, 0.04]],
  ['alkaline', [25, 9.5, 5971, 4, 2, 0.02, 0.3, 600, 900, 250], [0.81, -2.77, -0.17, -2.05, 0.14]],
  ['sea', [15, 8.0, 35018, 420, 1300, 0.02, 8, 2750, 120, 4], [0.46, -0.58, -0.02, -0.61, -1.3]],
  ['brine', [25, 8.0, 63826, 770, 2400, 0.04, 15, 5000, 210, 8], [0.99, -0.29, 0.08, -0.26, -1.01]],
])('saturation indices of %s water', (_, analysis, expected) => {
  const [temperature, pH, tds, calcium, magnesium, barium, strontium, sulfate, alkalinity, silica] =
    analysis
  const saturation = saturationOf({
    temperature,
    pH,
    tds,
    calcium,
    magnesium,
    barium,
    strontium,
    sulfate,
    alkalinity,
    silica,
  })
  const minerals = ['calcite', 'gypsum', 'barite', 'celestite', 'silica']
  minerals.forEach((mineral, at) => within(saturation.of(mineral).index, expected[at], 0.03))
})

describe('normalising a vessel simulated slice by slice', () => {
  // Solution–diffusion, integrated along the vessel: shares no averaging with the code under test.
  function run({
    water = 1,
    salt = 1,
    feedPressure = 14,
    temperature = 25,
    feedTds = 2000,
    feedFlow = 10,
  }) {
    const warmth = 1.033 ** (temperature - 25)
    let [flow, salts] = [feedFlow, feedFlow * feedTds]
    for (let slice = 0; slice < 1000; slice++) {
      const pressure = feedPressure - (1.5 * slice) / 1000
      const concentration = salts / flow
      flow -=
        0.0006 * water * warmth * (pressure - (concentration * 0.00079 * (273 + temperature)) / 298)
      salts -= 0.00004 * salt * warmth * concentration
    }
    const permeateFlow = feedFlow - flow
    const permeateTds = (feedFlow * feedTds - salts) / permeateFlow
    return {
      permeateFlow,
      permeateTds,
      feedTds,
      feedPressure,
      temperature,
      recovery: permeateFlow / feedFlow,
      pressureDrop: 1.5,
      permeatePressure: 0,
    }
  }

  test.each([
    [1, 1],
    [0.8, 1],
    [1, 1.5],
  ])('recovers water permeability × %d and salt permeability × %d', (water, salt) => {
    const reference = run({})
    const result = normalise(
      run({ water, salt, feedPressure: 17, temperature: 15, feedTds: 2600, feedFlow: 9 }),
      reference,
    )
    within(result.flow / reference.permeateFlow, water, 0.04)
    within(result.saltPassage / result.reference.saltPassage / salt, 1, 0.04)
  })
})

test('where columns are headed by days, the earliest is the baseline', () => {
  const grid = [
    ['Variable', 'día -7', 'Día -21', 'día 0'],
    ['Caudal de permeado (m³/h)', '96', '100', '92'],
  ]
  expect(
    typedFromCase(normalisedPerformance, readPlant({ context: '', history: '', grid }), 'es'),
  ).toEqual({
    permeateFlow: '92',
    'reference.permeateFlow': '100',
  })
})

describe('the calculators on an example case', () => {
  const plant = readPlant(
    numbersOf(parseCase(readFileSync('cases/cases/v1.0/RO-SCAL-001.md', 'utf8'))),
  )
  const typed = (calculator) => typedFromCase(calculator, plant, 'es')
  const codes = (messages) => messages.map(({ code }) => code.split('.')[1])

  test('take their inputs from the table and the prose', () => {
    expect(typed(normalisedPerformance)).toMatchObject({
      pressureDrop: '3,5',
      'reference.pressureDrop': '2,9',
      recovery: '80',
      'reference.recovery': '75',
      feedTds: '3100 µS/cm',
    })
    expect(typed(concentrateScaling)).toMatchObject({
      pH: '7,7',
      calcium: '180',
      alkalinity: '280',
      sulfate: '190',
      silica: '14',
    })
  })

  test('give the LSI that the case states, and none for a brine', () => {
    const { calculation } = calculate(concentrateScaling, typed(concentrateScaling))
    expect(say(calculation.results[0].value, 'es')).toMatch(/^\+2,[89]$/)
    const brine = calculate(concentrateScaling, {
      ...typed(concentrateScaling),
      tds: '12 g/L',
    }).calculation
    expect(codes(brine.results.map(({ name }) => name))).toEqual([
      'calcite',
      'gypsum',
      'amorphousSilica',
    ])
    expect(codes(brine.cautions)).toEqual(expect.arrayContaining(['tooSaltyForLsi', 'strongBrine']))
  })

  test('give no figure for inputs that are unclear or impossible', () => {
    const attempt = (change) =>
      calculate(normalisedPerformance, { ...typed(normalisedPerformance), ...change })
    const faulty = attempt({
      feedTds: '1.200',
      temperature: '72',
      recovery: '3 bar',
      pressureDrop: '< 2',
      permeateFlow: '',
    })
    expect(codes(Object.values(faulty.faults))).toEqual([
      'notANumber',
      'ambiguous',
      'wrongUnit',
      'outOfRange',
    ])
    expect([faulty.missing, faulty.calculation]).toEqual([['permeateFlow'], undefined])
    expect(attempt({ feedPressure: '3' }).refusal.code).toBe('calculators.noNetPressure')
    expect(attempt({ temperature: '71,6 °F' }).calculation.results).toEqual(
      attempt({}).calculation.results,
    )
  })
})

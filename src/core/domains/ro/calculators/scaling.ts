import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { concentrationFactor } from '../balances'
import { calculatorPhrases as phrases } from '../calculators.phrases'
import { brinePhOf, brineSaturationOf, MAX_BRINE_STRENGTH } from '../chemistry/brine'
import type { Mineral } from '../chemistry/constants'
import { CALCIUM_AS_CACO3, langelier, LANGELIER_MAX_TDS } from '../chemistry/langelier'
import { namedSolids, saturationOf } from '../chemistry/saturation'
import { concentrateOf, waterOf, type Water } from '../chemistry/water'
import { figure, signedFigure, working } from '#core/lib/text/figures'
import { type Calculation } from '#core/model/domain'
import { TDS_RATIO_FIELD, type Formula, type Field } from './calculator'
import { feedWaterIn } from './from-case'

/** Above this, carbonate and borate hold the pH below what bicarbonate alone would give. */
const BUFFERED_PH = 8.3
/** mg/L in the concentrate, from which ions are taken to interact, and not to pair. */
const BRINE_TDS = 30_000

const NEEDS: Record<Mineral, (keyof Water)[]> = {
  calcite: ['calcium', 'alkalinity'],
  gypsum: ['calcium', 'sulfate'],
  barite: ['barium', 'sulfate'],
  celestite: ['strontium', 'sulfate'],
  silica: ['silica'],
}

const ion = (key: keyof Water & keyof typeof phrases, max: number): Field => ({
  key,
  name: phrases[key],
  dimension: 'concentration',
  range: [0, max],
  optional: true,
})

export const concentrateScaling: Formula = {
  key: 'scaling',
  name: phrases.scaling,
  fields: [
    { key: 'recovery', name: phrases.recovery, dimension: 'percent', range: [0, 98] },
    { key: 'temperature', name: phrases.temperature, dimension: 'temperature', range: [1, 45] },
    { key: 'pH', name: phrases.feedPh, range: [5, 10] },
    {
      key: 'tds',
      name: phrases.feedTds,
      dimension: 'concentration',
      range: [10, 80_000],
      salinity: true,
    },
    ion('calcium', 5000),
    ion('alkalinity', 5000),
    ion('magnesium', 5000),
    ion('sulfate', 20_000),
    ion('barium', 50),
    ion('strontium', 500),
    ion('silica', 500),
    ion('sodium', 30_000),
    ion('chloride', 50_000),
    ion('potassium', 2000),
    ion('boron', 50),
    { key: 'concentratePh', name: phrases.concentratePh, range: [5, 10], optional: true },
    TDS_RATIO_FIELD,
  ],
  methods: [
    phrases.concentrateMethod,
    phrases.langelierMethod,
    phrases.saturationMethod,
    phrases.brineMethod,
    phrases.leftOut,
  ],
  ofAnalysis: true,
  fromCase: feedWaterIn,

  compute(inputs) {
    const feed = waterOf(inputs)
    // Dried residues lose half their bicarbonate, so a TDS may fall a little short of its ions.
    if (namedSolids(feed) > feed.tds * 1.5) throw new Refusal(phrases.ionsOverTds)
    const recovery = (inputs.recovery ?? 0) / 100
    const factor = concentrationFactor(recovery)
    const estimated = concentrateOf(feed, recovery)
    const isBrine = estimated.tds > BRINE_TDS
    // Far past the limit, the model's sums would not settle.
    if (estimated.tds > MAX_BRINE_STRENGTH * 60_000) throw new Refusal(phrases.tooStrong)
    const pH = inputs.concentratePh ?? (isBrine ? brinePhOf(feed, recovery) : estimated.pH)
    const water = { ...estimated, pH }
    const calculation: Calculation = {
      results: [],
      steps: [
        { name: phrases.factor, working: working`1 / (1 − ${recovery}) = ${factor}` },
        {
          name: phrases.concentrateTds,
          working: working`${feed.tds} × ${factor} = ${water.tds} mg/L`,
        },
      ],
      cautions: [],
    }
    if (inputs.concentratePh === undefined && isBrine)
      calculation.steps.push({ name: phrases.balancedPh, working: working`${figure(pH, 2)}` })
    else if (inputs.concentratePh === undefined) {
      calculation.steps.push({
        name: phrases.estimatedPh,
        working: working`${feed.pH} + log ${factor} = ${figure(water.pH, 2)}`,
      })
      if (recovery && water.pH > BUFFERED_PH) calculation.cautions.push(phrases.bufferedPh)
    }
    addLangelier(calculation, water)
    addSaturation(calculation, water)
    return calculation
  },
}

function addLangelier({ results, steps, cautions }: Calculation, water: Water) {
  if (!water.calcium || !water.alkalinity) return
  if (water.tds > LANGELIER_MAX_TDS) {
    cautions.push(message(phrases.tooSaltyForLsi, { limit: LANGELIER_MAX_TDS }))
    return
  }
  const { a, b, c, d, saturationPh, index } = langelier(water)
  const two = (value: number) => figure(value, 2)
  results.push({ name: phrases.lsi, value: signedFigure(index, 1), alert: index > 0 })
  steps.push(
    { name: phrases.lsiSalts, working: working`(log ${water.tds} − 1) / 10 = ${two(a)}` },
    {
      name: phrases.lsiTemperature,
      working: working`${34.55} − ${13.12} × log ${water.temperature + 273} = ${two(b)}`,
    },
    {
      name: phrases.lsiCalcium,
      working: working`log ${water.calcium * CALCIUM_AS_CACO3} − ${0.4} = ${two(c)}`,
    },
    { name: phrases.lsiAlkalinity, working: working`log ${water.alkalinity} = ${two(d)}` },
    {
      name: phrases.saturationPh,
      working: working`${9.3} + ${two(a)} + ${two(b)} − ${two(c)} − ${two(d)} = ${two(saturationPh)}`,
    },
    {
      name: phrases.lsi,
      working: working`${two(water.pH)} − ${two(saturationPh)} = ${two(index)}`,
    },
  )
}

function addSaturation({ results, steps, cautions }: Calculation, water: Water) {
  const minerals = (Object.keys(NEEDS) as Mineral[]).filter((mineral) =>
    NEEDS[mineral].every((key) => water[key]),
  )
  if (!minerals.length) throw new Refusal(phrases.noIons)
  const isBrine = water.tds > BRINE_TDS
  const saturation = isBrine ? brineSaturationOf(water) : saturationOf(water)
  const strength = figure(saturation.ionicStrength, 2)
  if (!(saturation.ionicStrength <= MAX_BRINE_STRENGTH)) throw new Refusal(phrases.tooStrong)
  if (isBrine) cautions.push(message(phrases.strongBrine, { strength }))
  if (!water.magnesium && minerals.some((mineral) => mineral !== 'silica'))
    cautions.push(phrases.noMagnesium)
  steps.push({ name: phrases.ionicStrength, working: working`${saturation.ionicStrength} mol/kg` })
  for (const mineral of minerals) {
    const { logProduct, logK, index } = saturation.of(mineral)
    const name = mineral === 'silica' ? phrases.amorphousSilica : phrases[mineral]
    results.push({
      name,
      value: working`${Number((100 * 10 ** index).toPrecision(2))} %`,
      remark: message(phrases.saturationIndex, { index: signedFigure(index, 2) }),
      alert: index > 0,
    })
    steps.push({
      name,
      working: working`log IAP − log K = ${figure(logProduct, 2)} + ${figure(-logK, 2)} = ${figure(index, 2)}`,
    })
  }
}

import type { Dimension } from '#core/io/intake/units'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { calculatorPhrases as phrases } from '../calculators.phrases'
import { percentChange } from '../checks/check'
import {
  CLEANING_LIMITS,
  normalise,
  OSMOTIC_CONSTANT,
  THIN_MARGIN,
  type Conditions,
  type OperatingPoint,
} from '../chemistry/normalisation'
import { figure, signedFigure, working } from '#core/lib/text/figures'
import { referenceKey } from '#core/model/domain'
import { TDS_RATIO_FIELD, type Field, type Formula, type Inputs } from './calculator'
import { operatingPointIn, referenceColumn } from './from-case'

const LOW_REJECTION = 0.9

/** A reading that is asked for twice: as it is now, and in the reference state. */
function paired(key: keyof OperatingPoint, dimension: Dimension, range: Field['range']): Field {
  return { key, name: phrases[key], dimension, range, paired: true }
}

export const normalisedPerformance: Formula = {
  key: 'normalised',
  name: phrases.normalised,
  fields: [
    paired('permeateFlow', 'flow', [0.001, 100_000]),
    paired('feedPressure', 'pressure', [1, 125]),
    paired('pressureDrop', 'pressure', [0, 20]),
    { ...paired('permeatePressure', 'pressure', [0, 30]), optional: true },
    { ...paired('feedTds', 'concentration', [1, 80_000]), salinity: true },
    { ...paired('permeateTds', 'concentration', [0.01, 80_000]), salinity: true },
    paired('recovery', 'percent', [1, 98]),
    paired('temperature', 'temperature', [1, 45]),
    TDS_RATIO_FIELD,
    {
      key: 'temperatureConstant',
      name: phrases.temperatureConstant,
      range: [1000, 5000],
      optional: true,
    },
  ],
  methods: [phrases.flowMethod, phrases.passageMethod, phrases.normalisedRange],

  fromCase(plant) {
    const reference = Object.entries(operatingPointIn(plant, referenceColumn(plant)))
    return {
      ...operatingPointIn(plant, plant.columns.current),
      ...Object.fromEntries(reference.map(([key, reading]) => [referenceKey(key), reading])),
    }
  },

  compute(inputs) {
    const [now, then] = [pointOf(inputs, String), pointOf(inputs, referenceKey)]
    if ([now, then].some((point) => point.permeateTds >= point.feedTds))
      throw new Refusal(phrases.permeateTooSalty)
    const normalised = normalise(now, then, inputs.temperatureConstant)
    const { actual, reference, flow, saltPassage, ionMass } = normalised
    const states = [actual, reference]
    if (states.some(({ netPressure }) => netPressure <= 0)) throw new Refusal(phrases.noNetPressure)
    const flowChange = percentChange(flow, then.permeateFlow)
    const passageChange = percentChange(saltPassage, reference.saltPassage)
    const against = (change: number) =>
      message(phrases.againstReference, { change: signedFigure(change, 0) })
    const warming = working`(${reference.temperatureFactor} / ${actual.temperatureFactor})`
    return {
      results: [
        {
          name: phrases.normalisedFlow,
          value: working`${Number(flow.toPrecision(3))} m³/h`,
          remark: against(flowChange),
          alert: Math.abs(flowChange) >= -CLEANING_LIMITS.flow,
        },
        {
          name: phrases.normalisedPassage,
          value: working`${figure(saltPassage * 100, 2)} %`,
          remark: against(passageChange),
          alert: passageChange >= CLEANING_LIMITS.passage,
        },
      ],
      steps: [
        ...stepsOf('actual', now, actual, ionMass),
        ...stepsOf('reference', then, reference, ionMass),
        {
          name: phrases.normalisedFlow,
          working: working`${now.permeateFlow} × (${reference.netPressure} / ${actual.netPressure}) × ${warming} = ${flow} m³/h`,
        },
        {
          name: phrases.normalisedPassage,
          working: working`(${now.permeateTds} / ${now.feedTds}) × (${now.permeateFlow} / ${then.permeateFlow}) × ${warming} × (${reference.meanFactor} / ${actual.meanFactor}) = ${saltPassage * 100} %`,
        },
      ],
      cautions: [
        ...(states.some((state) => state.netPressure < state.osmotic * THIN_MARGIN)
          ? [phrases.thinMargin]
          : []),
        ...(states.some((state) => 1 - state.saltPassage < LOW_REJECTION)
          ? [phrases.lowRejection]
          : []),
      ],
    }
  },
}

function pointOf(inputs: Inputs, keyOf: (key: string) => string): OperatingPoint {
  const input = (key: keyof OperatingPoint) => inputs[keyOf(key)] ?? 0
  return {
    permeateFlow: input('permeateFlow'),
    feedPressure: input('feedPressure'),
    pressureDrop: input('pressureDrop'),
    permeatePressure: input('permeatePressure'),
    feedTds: input('feedTds'),
    permeateTds: input('permeateTds'),
    recovery: input('recovery') / 100,
    temperature: input('temperature'),
  }
}

function stepsOf(state: string, point: OperatingPoint, at: Conditions, ionMass: number) {
  const kelvin = 273 + point.temperature
  return [
    {
      name: message(phrases.meanFactor, { state }),
      working: working`−ln(1 − ${point.recovery}) / ${point.recovery} = ${at.meanFactor}`,
    },
    {
      name: message(phrases.osmotic, { state }),
      working: working`${OSMOTIC_CONSTANT} × ${kelvin} × (${point.feedTds / 1000} × ${at.meanFactor} − ${point.permeateTds / 1000}) / ${ionMass} = ${at.osmotic} bar`,
    },
    {
      name: message(phrases.netPressure, { state }),
      working: working`${point.feedPressure} − ${point.pressureDrop} / 2 − ${point.permeatePressure} − ${at.osmotic} = ${at.netPressure} bar`,
    },
    {
      name: message(phrases.temperatureFactor, { state }),
      working: working`exp(${at.constant} × (1/298 − 1/${kelvin})) = ${at.temperatureFactor}`,
    },
  ]
}

import { USUAL_TDS_RATIO } from '../calculators/calculator'
import {
  conditionsAt,
  DROP_EXPONENT,
  ionMassOf,
  saltIndex,
  THIN_MARGIN,
  waterIndex,
  type OperatingPoint,
} from '../chemistry/normalisation'
import { quantileOf } from './read/sampling'
import type { Train } from './train'
import type { Variable } from './variables'

export const CURVE_KINDS = ['flow', 'passage', 'drop'] as const
export type CurveKind = (typeof CURVE_KINDS)[number]

export interface Curve {
  kind: CurveKind
  stage: number
  /** In proportion to the normalised value, so that a new baseline only divides it anew. */
  index: Float64Array
  /** The same before normalising: m³/h, per cent or bar. */
  raw: Float64Array
  /** What the log lacks, and the curve is therefore not corrected for. */
  lacks: Variable[]
  /** The net pressure is so small that an error in salinity moves the curve a lot. */
  isThin?: boolean
}

export interface Curves {
  curves: Curve[]
  /** For a kind with no curve: what the log would need. */
  missing: Partial<Record<CurveKind, Variable[]>>
}

const MAKERS = { flow: flowCurve, passage: passageCurve, drop: dropCurve }

/** Of a completed train: each stage's curves, and the whole train's unless every stage has its own. */
export function curvesOf(train: Train): Curves {
  const result: Curves = { curves: [], missing: {} }
  const stages = train.parts().slice(1)
  for (const kind of CURVE_KINDS) {
    const made = stages.map((stage) => MAKERS[kind](train, stage)).filter((one) => 'index' in one)
    const whole =
      made.length > 1 && made.length === stages.length ? undefined : MAKERS[kind](train, 0)
    if (whole && 'index' in whole) made.unshift(whole)
    else if (whole && !made.length) result.missing[kind] = whole
    result.curves.push(...made)
  }
  return result
}

function inputsOf(train: Train, stage: number) {
  const own = (variable: Variable) => train.get(variable, stage)?.values
  const anywhere = (variable: Variable) =>
    own(variable) ?? train.all().find((series) => series.variable === variable)?.values
  // Both salinities are of one kind, or their ratio would not be the salt passage.
  const byTds = own('feed_tds') && (own('permeate_tds') ?? !own('feed_conductivity'))
  const kind = byTds ? 'tds' : 'conductivity'
  const series = {
    permeate_flow: own('permeate_flow'),
    feed_flow: own('feed_flow'),
    feed_pressure: own('feed_pressure'),
    pressure_drop: own('pressure_drop'),
    permeate_pressure: own('permeate_pressure') ?? train.get('permeate_pressure')?.values,
    feed_conductivity: own(`feed_${kind}`),
    permeate_conductivity: own(`permeate_${kind}`),
    temperature: anywhere('temperature'),
  }
  const ratio = byTds ? 1 : USUAL_TDS_RATIO
  const ionMass = ionMassOf(quantileOf(series.feed_conductivity ?? [], 0.5) * ratio)
  function pointAt(row: number): OperatingPoint {
    const permeateFlow = series.permeate_flow?.[row] ?? NaN
    return {
      permeateFlow,
      feedPressure: series.feed_pressure?.[row] ?? NaN,
      pressureDrop: series.pressure_drop?.[row] ?? 0,
      permeatePressure: series.permeate_pressure?.[row] ?? 0,
      feedTds: (series.feed_conductivity?.[row] ?? NaN) * ratio,
      permeateTds: (series.permeate_conductivity?.[row] ?? NaN) * ratio,
      recovery: permeateFlow / (series.feed_flow?.[row] ?? NaN),
      temperature: series.temperature?.[row] ?? 25,
    }
  }
  const lacking = (...wanted: (keyof typeof series)[]) => wanted.filter((name) => !series[name])
  return { series, ionMass, pointAt, lacking }
}

const positive = (value: number) => (value > 0 && value < Infinity ? value : NaN)

function flowCurve(train: Train, stage: number): Curve | Variable[] {
  const { series, ionMass, pointAt, lacking } = inputsOf(train, stage)
  const missing = lacking('permeate_flow', 'feed_flow', 'feed_pressure', 'feed_conductivity')
  if (missing.length || !series.permeate_flow) return missing
  let margin = 0
  const index = train.times.map((_, row) => {
    const point = pointAt(row)
    // The permeate's own osmotic pressure is too small to lose a day over.
    point.permeateTds ||= 0
    const at = conditionsAt(point, ionMass)
    if (point.recovery > 0) margin += Math.sign(at.netPressure - at.osmotic * THIN_MARGIN) || 0
    return point.recovery > 0 ? positive(waterIndex(point, at)) : NaN
  })
  const lacks = lacking('temperature', 'pressure_drop')
  return { kind: 'flow', stage, index, raw: series.permeate_flow, lacks, isThin: margin < 0 }
}

function passageCurve(train: Train, stage: number): Curve | Variable[] {
  const { ionMass, pointAt, lacking } = inputsOf(train, stage)
  const missing = lacking(
    'permeate_flow',
    'feed_flow',
    'feed_conductivity',
    'permeate_conductivity',
  )
  if (missing.length) return missing
  const raw = new Float64Array(train.times.length)
  const index = train.times.map((_, row) => {
    const point = pointAt(row)
    const at = conditionsAt(point, ionMass)
    raw[row] = at.saltPassage * 100
    return point.recovery > 0 ? positive(saltIndex(point, at)) : NaN
  })
  return { kind: 'passage', stage, index, raw, lacks: lacking('temperature') }
}

function dropCurve(train: Train, stage: number): Curve | Variable[] {
  const flowsOf = (part: number) =>
    [train.get('feed_flow', part)?.values, train.get('concentrate_flow', part)?.values] as const
  const raw = train.get('pressure_drop', stage)?.values
  if (!raw) return ['pressure_drop']
  // Where a stage has no flow meter of its own, its flow is taken to follow the train's.
  const [feed, concentrate] = [flowsOf(stage), flowsOf(0)].find((it) => it.every(Boolean)) ?? []
  const index = raw.map((drop, row) => {
    const flow = ((feed?.[row] ?? 1) + (concentrate?.[row] ?? 1)) / 2
    return positive(drop / flow ** DROP_EXPONENT)
  })
  return { kind: 'drop', stage, index, raw, lacks: feed ? [] : ['feed_flow'] }
}

import { sumOf } from '#core/lib/collections'
import { recoveryOf } from '../balances'
import type { Series, Train } from './train'
import type { Variable } from './variables'

type Source = [variable: Variable, stage: number]

/** Works a series out from others, if the train has those and lacks it. */
function derive(
  train: Train,
  [variable, stage]: Source,
  sources: Source[],
  compute?: (...values: number[]) => number,
) {
  const from = sources.map((source) => train.get(...source)).filter((one): one is Series => !!one)
  const [first] = from
  if (train.get(variable, stage) || !first || from.length < sources.length) return
  const inputs = from.map(() => NaN)
  const values = compute
    ? first.values.map((_, row) => {
        from.forEach(({ values }, at) => (inputs[at] = values[row] ?? NaN))
        return compute(...inputs)
      })
    : first.values
  train.set({ variable, stage, values, step: sumOf(from, ({ step }) => step) })
}

const sum = (...values: number[]) => sumOf(values, Number)
const less = (whole: number, ...parts: number[]) => whole - sum(...parts)

/** Each stage's flow, and then each one's salinity. */
function blend(...values: number[]) {
  const flows = values.slice(0, values.length / 2)
  return sum(...flows.map((flow, at) => flow * (values[flows.length + at] ?? NaN))) / sum(...flows)
}

function stagesOf(train: Train) {
  const stages = train.parts().slice(1)
  // A gauge between stages, and another after them.
  const [between, after] = [stages.length, 0].map((it) => train.get('concentrate_pressure', it))
  const hasNext = stages.length === 1 && between?.unit && after?.unit
  return hasNext ? [1, 2] : stages
}

/** One pipe has two names: the first stage's concentrate is the second's feed. */
export function connectStages(train: Train, measures = ['flow', 'conductivity', 'tds']): void {
  const stages = stagesOf(train)
  const same = (a: Source, b: Source) => {
    derive(train, a, [b])
    derive(train, b, [a])
  }
  for (const measure of stages.length ? measures : []) {
    const [feed, concentrate] = [`feed_${measure}`, `concentrate_${measure}`] as [
      Variable,
      Variable,
    ]
    same([feed, 0], [feed, 1])
    for (const stage of stages.slice(1)) same([feed, stage], [concentrate, stage - 1])
    // A log that names only a first stage may have a second.
    if (stages.length > 1) same([concentrate, 0], [concentrate, stages.length])
  }
  if (stages.length > 1)
    derive(
      train,
      ['permeate_flow', 0],
      stages.map((stage) => ['permeate_flow', stage]),
      sum,
    )
}

/** Fills in by the balances what the log leaves out. Checks come first: after this, all agrees. */
export function completeTrain(train: Train): void {
  const stages = stagesOf(train)
  const ofAll = (variable: Variable, but = 0) =>
    stages.filter((stage) => stage !== but).map((stage): Source => [variable, stage])
  for (let size = 0; size !== (size = train.all().length);) {
    connectStages(train, ['flow', 'pressure', 'conductivity', 'tds'])
    for (const stage of [...stages, 0]) {
      const from = (
        variable: Variable,
        sources: Variable[],
        compute: (...of: number[]) => number,
      ) =>
        derive(
          train,
          [variable, stage],
          sources.map((source) => [source, stage]),
          compute,
        )
      from('feed_flow', ['permeate_flow', 'concentrate_flow'], sum)
      from('permeate_flow', ['feed_flow', 'concentrate_flow'], less)
      from('concentrate_flow', ['feed_flow', 'permeate_flow'], less)
      from('feed_flow', ['permeate_flow', 'recovery'], (flow, percent) => (flow * 100) / percent)
      from('permeate_flow', ['feed_flow', 'recovery'], (flow, percent) => (flow * percent) / 100)
      from('recovery', ['permeate_flow', 'feed_flow'], (p, f) => recoveryOf(p, f) * 100)
      // The stages' own drops are added, since a booster pump may stand between them.
      if (!stage && stages.length > 1)
        derive(train, ['pressure_drop', 0], ofAll('pressure_drop'), sum)
      from('pressure_drop', ['feed_pressure', 'concentrate_pressure'], less)
      from('concentrate_pressure', ['feed_pressure', 'pressure_drop'], less)
      for (const salts of ['conductivity', 'tds'] as const) {
        const blended = [...ofAll('permeate_flow'), ...ofAll(`permeate_${salts}`)]
        if (!stage && stages.length > 1) derive(train, [`permeate_${salts}`, 0], blended, blend)
        from(
          `concentrate_${salts}`,
          [`feed_${salts}`, `permeate_${salts}`, 'feed_flow', 'permeate_flow'],
          (feed, permeate, fed, made) => (feed * fed - permeate * made) / (fed - made),
        )
      }
      if (stage && stages.length > 1)
        derive(
          train,
          ['permeate_flow', stage],
          [['permeate_flow', 0], ...ofAll('permeate_flow', stage)],
          less,
        )
    }
  }
}

import { BASE_UNITS } from '#core/io/intake/units'
import { figure, working } from '#core/lib/text/figures'
import { message, type Message } from '#core/lib/text/message'
import type { Outcome } from '#core/model/domain'
import type { Ranges } from '#core/model/pack-parts.schema'
import { concentrationFactor, feedBrineFactor, recoveryOf, rejectionOf } from '../balances'
import { checkPhrases as said } from '../checks.phrases'
import { BALANCE_TOLERANCE, RECOVERY_TOLERANCE } from '../checks/flows'
import { REJECTION_TOLERANCE } from '../checks/rejection'
import { CONDUCTIVITY_SHORTFALL, SALT_TOLERANCE } from '../checks/salts'
import { dimensionOf } from '../labels'
import { logPhrases as phrases } from './log.phrases'
import { nameOf } from './names'
import type { Series, Train } from './train'
import { meaningOf, type Variable } from './variables'

// The checks of a case's table, with its tolerances, on plain numbers: a log has millions.

/** The rows on which one check fails. */
export interface Finding {
  id: string
  check: string
  stage: number
  outcome: Exclude<Outcome, 'agrees'>
  rows: number[]
  describe(row: number): Message
}

/** Gives a row's message, to be made only if it is wanted, or nothing if the row passes. */
type Test = (row: number) => (() => Message) | false

/** Two gauges and a third between them never agree exactly. */
const DROP_TOLERANCE = { bar: 0.1, share: 0.1, ofFeed: 0.01 }

const at = (series: Series | undefined, row: number) => series?.values[row] ?? NaN
const slack = (series: Series | undefined) => (series?.step ?? 0) / 2 + 1e-9

function findingOf(train: Train, about: Omit<Finding, 'rows' | 'describe'>, test: Test): Finding[] {
  const rows: number[] = []
  for (let row = 0; row < train.times.length; row++) if (test(row)) rows.push(row)
  const describe = (row: number) => (test(row) as () => Message)()
  return rows.length ? [{ ...about, rows, describe }] : []
}

/** Readings that no plant gives. Each becomes a gap, so that it spoils no curve and no other check. */
export function takeImplausible(train: Train, ranges: Ranges): Finding[] {
  return train.logged().flatMap(({ variable, stage, values, step }) => {
    const { measure, stream } = meaningOf(variable)
    const [low = -Infinity, high = Infinity] =
      ranges[`${stream} ${measure}`] ?? ranges[measure] ?? []
    const dimension = dimensionOf(measure)
    const unit = dimension ? ` ${BASE_UNITS[dimension]}` : ''
    const taken = new Map<number, number>()
    values.forEach((value, row) => {
      if (!(value < low - step / 2 || value > high + step / 2)) return
      taken.set(row, value)
      values[row] = NaN
    })
    const describe = (row: number) =>
      message(phrases.about, {
        subject: nameOf(variable, 0),
        what: message(said.range, {
          stated: working`${taken.get(row) ?? NaN}${unit}`,
          low: working`${low}`,
          high: working`${high}${unit}`,
        }),
      })
    const about = { id: `range ${variable} ${stage}`, check: 'range', stage }
    return taken.size ? { ...about, outcome: 'doubt', rows: [...taken.keys()], describe } : []
  })
}

export function checkTrain(train: Train): Finding[] {
  return train.parts().flatMap((stage) => {
    const part: Part = (variable) => train.get(variable, stage)
    const tests: [string, Finding['outcome'], Test | undefined][] = [
      ['recovery', 'contradiction', recoveryTest(part)],
      ['flow_balance', 'contradiction', balanceTest(part)],
      ['pressure_drop', 'contradiction', dropTest(part)],
      ['rejection', 'contradiction', rejectionTest(part, 'rejection')],
      ['salt_passage', 'contradiction', rejectionTest(part, 'salt_passage')],
      ['salt_balance', 'doubt', saltTest(part)],
      ['salinity', 'doubt', salinityTest(part)],
    ]
    return tests.flatMap(([check, outcome, test]) =>
      test ? findingOf(train, { id: `${check} ${stage}`, check, stage, outcome }, test) : [],
    )
  })
}

type Part = (variable: Variable) => Series | undefined

const flowsOf = (part: Part) => [part('feed_flow'), part('permeate_flow'), part('concentrate_flow')]

/** Recovery from any two flows, from 0 to 1. `way` pushes their rounding up (1) or down (−1). */
function recoveryIn(part: Part) {
  const [feed, permeate, concentrate] = flowsOf(part)
  return (row: number, way = 0) => {
    const made = at(permeate, row) + way * slack(permeate)
    const [fed, left] = [at(feed, row), at(concentrate, row) - way * slack(concentrate)]
    if (Number.isNaN(made)) return 1 - left / (fed + way * slack(feed))
    return recoveryOf(made, Number.isNaN(fed) ? made + left : fed - way * slack(feed))
  }
}

function recoveryTest(part: Part): Test | undefined {
  const [stated, recovery] = [part('recovery'), recoveryIn(part)]
  if (!stated) return undefined
  return (row) => {
    const [given, computed] = [at(stated, row), recovery(row) * 100]
    return (
      Math.abs(given - computed) > RECOVERY_TOLERANCE + 1e-9 &&
      (given - slack(stated) > recovery(row, 1) * 100 ||
        given + slack(stated) < recovery(row, -1) * 100) &&
      (() => message(said.recovery, { stated: figure(given), computed: figure(computed, 1) }))
    )
  }
}

function balanceTest(part: Part): Test | undefined {
  const [feed, permeate, concentrate] = flowsOf(part)
  if (!feed || !permeate || !concentrate) return undefined
  const rounding = slack(feed) + slack(permeate) + slack(concentrate)
  return (row) => {
    const [fed, out] = [at(feed, row), at(permeate, row) + at(concentrate, row)]
    return (
      Math.abs(out - fed) > Math.max(rounding, fed * BALANCE_TOLERANCE) &&
      (() => message(said.flowBalance, { feed: figure(fed), out: figure(out) }))
    )
  }
}

function dropTest(part: Part): Test | undefined {
  const [stated, feed, after] = [
    part('pressure_drop'),
    part('feed_pressure'),
    part('concentrate_pressure'),
  ]
  if (!stated || !feed || !after) return undefined
  const rounding = slack(stated) + slack(feed) + slack(after)
  const { bar, share, ofFeed } = DROP_TOLERANCE
  return (row) => {
    const [given, computed] = [at(stated, row), at(feed, row) - at(after, row)]
    return (
      Math.abs(given - computed) >
        rounding + Math.max(bar, given * share, at(feed, row) * ofFeed) &&
      (() => message(phrases.drop, { stated: figure(given), computed: figure(computed, 2) }))
    )
  }
}

/** Feed and permeate, as conductivity and as TDS, where the log has both of a kind. */
function salinitiesOf(part: Part) {
  return (['conductivity', 'tds'] as const).flatMap((kind) => {
    const [feed, permeate] = [part(`feed_${kind}`), part(`permeate_${kind}`)]
    return feed && permeate ? { feed, permeate } : []
  })
}

function rejectionTest(part: Part, variable: 'rejection' | 'salt_passage'): Test | undefined {
  const [stated, pairs, recovery] = [part(variable), salinitiesOf(part), recoveryIn(part)]
  const [first] = pairs
  if (!stated || !first) return undefined
  const isPassage = variable === 'salt_passage'
  const percent = (rejection: number) => (isPassage ? 1 - rejection : rejection) * 100
  const tolerance = slack(stated) + REJECTION_TOLERANCE
  return (row) => {
    const given = at(stated, row)
    const share = recovery(row) || at(part('recovery'), row) / 100 || 0
    // On the feed, or on either mean of feed and concentrate.
    const factors = [1, feedBrineFactor(share), (1 + concentrationFactor(share)) / 2]
    const differs = ({ feed, permeate }: typeof first) =>
      factors.every((factor) => {
        const on = (way: number) =>
          percent(rejectionOf(at(permeate, row) + way * slack(permeate), at(feed, row) * factor))
        return (
          given > Math.max(on(1), on(-1)) + tolerance || given < Math.min(on(1), on(-1)) - tolerance
        )
      })
    const computed = percent(rejectionOf(at(first.permeate, row), at(first.feed, row)))
    return (
      pairs.every(differs) &&
      (() =>
        message(isPassage ? said.saltPassage : said.rejection, {
          stated: figure(given),
          computed: figure(computed, 2),
        }))
    )
  }
}

function saltTest(part: Part): Test | undefined {
  const kind = part('concentrate_conductivity') ? 'conductivity' : 'tds'
  const [stated, feed, permeate] = [
    part(`concentrate_${kind}`),
    part(`feed_${kind}`),
    part(`permeate_${kind}`),
  ]
  if (!stated || !feed) return undefined
  const recovery = recoveryIn(part)
  const [shortfall, unit] =
    kind === 'tds'
      ? [SALT_TOLERANCE, BASE_UNITS.concentration]
      : [CONDUCTIVITY_SHORTFALL, BASE_UNITS.conductivity]
  return (row) => {
    const [given, fed] = [at(stated, row), at(feed, row)]
    const expected = (share: number) =>
      fed * concentrationFactor(share, at(permeate, row) / fed || 0)
    const shares = [recovery(row), at(part('recovery'), row) / 100].filter((it) => it > 0 && it < 1)
    const differs = (share: number) =>
      given + slack(stated) < expected(share) * (1 - shortfall) ||
      given - slack(stated) > expected(share) * (1 + SALT_TOLERANCE)
    return (
      shares.length > 0 &&
      shares.every(differs) &&
      (() =>
        message(said.saltBalance, {
          stated: working`${given} ${unit}`,
          computed: working`${Number(expected(shares[0] ?? NaN).toPrecision(3))} ${unit}`,
        }))
    )
  }
}

function salinityTest(part: Part): Test | undefined {
  const [pair] = salinitiesOf(part)
  return (
    pair && ((row) => at(pair.permeate, row) > at(pair.feed, row) && (() => said.saltierThanFeed))
  )
}

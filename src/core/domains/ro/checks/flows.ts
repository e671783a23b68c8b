import { message } from '#core/lib/text/message'
import { recoveryOf } from '../balances'
import { checkPhrases as phrases } from '../checks.phrases'
import { figure, working } from '#core/lib/text/figures'
import type { NumberCheck } from '#core/model/domain'
import type { Label } from '../labels'
import type { Plant } from '../plant'
import { canBe, isOfPart, readingAt, rowLike, rowsOf, systemRow, type Reading } from '../readings'
import { numberCheck, percentChange, subjectOf } from './check'

/** Points of recovery, and the share of the feed, that flow meters can be off by. */
export const RECOVERY_TOLERANCE = 1
export const BALANCE_TOLERANCE = 0.02

function flowsAt(plant: Plant, like: Label | undefined, column: number) {
  // One train's permeate is no share of the whole plant's feed.
  const same = like ?? systemRow(plant, 'flow', 'permeate') ?? systemRow(plant, 'flow', 'feed')
  const [feed, permeate, concentrate] = (['feed', 'permeate', 'concentrate'] as const).map(
    (stream) => readingAt(rowLike(plant, same, 'flow', stream), column),
  )
  return { feed, permeate, concentrate }
}

/** Recovery in per cent from any two of the three flows. */
function measuredRecovery(plant: Plant, like: Label | undefined, column: number) {
  const { feed, permeate, concentrate } = flowsAt(plant, like, column)
  const from = (a: Reading, b: Reading, share: (a: number, b: number) => number) => {
    const corners = [share(a.low, b.high), share(a.high, b.low)].map((corner) => corner * 100)
    const value = share(a.value, b.value) * 100
    return { inputs: [a, b], value, low: Math.min(...corners), high: Math.max(...corners) }
  }
  if (permeate && feed?.value)
    return { ...from(permeate, feed, recoveryOf), sum: working`${permeate.value} / ${feed.value}` }
  if (permeate?.value && concentrate)
    return {
      ...from(permeate, concentrate, (p, c) => recoveryOf(p, p + c)),
      sum: working`${permeate.value} / (${permeate.value} + ${concentrate.value})`,
    }
  if (feed?.value && concentrate)
    return {
      ...from(concentrate, feed, (c, f) => recoveryOf(f - c, f)),
      sum: working`(${feed.value} − ${concentrate.value}) / ${feed.value}`,
    }
  return undefined
}

/** What the table, or else the prose, says the recovery is. */
function statedRecoveries(plant: Plant, like: Label | undefined, column: number): Reading[] {
  const row = rowLike(plant, like, 'recovery')
  const stated = readingAt(row, column)
  if (row) return stated ? [stated] : []
  return like?.scope || isOfPart(plant, column) ? [] : plant.design.recoveries
}

/** The recoveries, from 0 to 1, that the whole system may have in a column; the best-founded first. */
export function recoveriesAt(plant: Plant, column: number): number[] {
  const measured = measuredRecovery(plant, undefined, column)
  return [...(measured ? [measured] : []), ...statedRecoveries(plant, undefined, column)]
    .map(({ value }) => value / 100)
    .filter((share) => share > 0 && share < 1)
}

export function checkFlows(plant: Plant): NumberCheck[] {
  const permeates = rowsOf(plant, 'flow', 'permeate')
  const systems = permeates.length ? permeates : [undefined]
  return systems.flatMap((like) =>
    plant.columns.values.flatMap((column) => [
      ...checkRecovery(plant, like, column),
      ...checkBalance(plant, like, column),
    ]),
  )
}

function checkRecovery(plant: Plant, like: Label | undefined, column: number): NumberCheck[] {
  const measured = measuredRecovery(plant, like, column)
  if (!measured) return []
  const [stated] = statedRecoveries(plant, like, column).toSorted(
    (a, b) => Math.abs(a.value - measured.value) - Math.abs(b.value - measured.value),
  )
  if (!stated) return []
  const agrees =
    canBe(stated, measured.low, measured.high) ||
    Math.abs(stated.value - measured.value) <= RECOVERY_TOLERANCE
  const computed = figure(measured.value, 1)
  return [
    numberCheck('recovery', agrees ? 'agrees' : 'contradiction', [stated, ...measured.inputs], {
      subject: subjectOf(plant, stated) || (plant.header[column] ?? ''),
      message: message(phrases.recovery, { stated: figure(stated.value), computed }),
      working: [working`${measured.sum} = ${computed} %`],
    }),
  ]
}

function checkBalance(plant: Plant, like: Label | undefined, column: number): NumberCheck[] {
  const { feed, permeate, concentrate } = flowsAt(plant, like, column)
  if (!feed?.value || !permeate || !concentrate) return []
  const out = permeate.value + concentrate.value
  const agrees =
    canBe(feed, permeate.low + concentrate.low, permeate.high + concentrate.high) ||
    Math.abs(out / feed.value - 1) <= BALANCE_TOLERANCE
  return [
    numberCheck('flowBalance', agrees ? 'agrees' : 'contradiction', [feed, permeate, concentrate], {
      subject: subjectOf(plant, feed),
      message: message(phrases.flowBalance, { feed: figure(feed.value), out: figure(out) }),
      working: [
        working`${permeate.value} + ${concentrate.value} = ${out} m³/h`,
        working`${out} / ${feed.value} − 1 = ${figure(percentChange(out, feed.value), 1)} %`,
      ],
    }),
  ]
}

import { quantitiesIn } from '#core/io/intake/values'
import { message } from '#core/lib/text/message'
import { feedBrineFactor, rejectionOf } from '../balances'
import { checkPhrases as phrases } from '../checks.phrases'
import { figure, working } from '#core/lib/text/figures'
import type { NumberCheck } from '#core/model/domain'
import { namesPart, plainWords } from '../labels'
import type { Plant } from '../plant'
import {
  canBe,
  feedRowFor,
  isBounded,
  readingAt,
  rowLike,
  rowsOf,
  systemRow,
  type Reading,
} from '../readings'
import { digitsLike, numberCheck, subjectOf } from './check'
import { recoveriesAt } from './flows'

/** Points, on top of the rounding of all three numbers. */
export const REJECTION_TOLERANCE = 0.02

interface Claim {
  stated: Reading
  permeate: Reading
  feed: Reading
  isPassage: boolean
  recoveries: number[]
  subject: string
}

export function checkRejection(plant: Plant): NumberCheck[] {
  return [...claimsInTable(plant), ...claimsInHistory(plant)]
    .filter(({ feed }) => feed.low > 0)
    .map(judge)
}

function claimsInTable(plant: Plant): Claim[] {
  return [...rowsOf(plant, 'rejection'), ...rowsOf(plant, 'saltPassage')].flatMap((row) =>
    plant.columns.values.flatMap((column) => {
      const stated = readingAt(row, column)
      if (!stated) return []
      const claims = (['conductivity', 'tds'] as const).flatMap((measure) => {
        const permeate = readingAt(rowLike(plant, row, measure, 'permeate'), column)
        const feed = readingAt(feedRowFor(plant, row, measure), column)
        if (!permeate || !feed) return []
        const isPassage = row.measure === 'saltPassage'
        const recoveries = recoveriesAt(plant, column)
        return [
          { stated, permeate, feed, isPassage, recoveries, subject: subjectOf(plant, stated) },
        ]
      })
      // Given both, the author may have worked from either.
      const agreeing = claims.filter((claim) => judge(claim).outcome === 'agrees')
      return (agreeing.length ? agreeing : claims).slice(0, 1)
    }),
  )
}

/** A day's note with one permeate conductivity and one rejection, against any feed of the table. */
function claimsInHistory(plant: Plant): Claim[] {
  const row = systemRow(plant, 'conductivity', 'feed')
  const feeds = plant.columns.values.flatMap((column) => readingAt(row, column) ?? [])
  const [first] = feeds
  if (!first) return []
  const low = Math.min(...feeds.map((feed) => feed.low))
  const high = Math.max(...feeds.map((feed) => feed.high))
  const recoveries = plant.columns.values.flatMap((column) => recoveriesAt(plant, column))
  return plant.history.split('\n').flatMap((line) => {
    if (!/µS|μS|[um]S\//.test(line)) return []
    const words = plainWords(line)
    if (!/permea/.test(words) || /\b(tubo|vessel|etapa|stage)/.test(words) || namesPart(words))
      return []
    const quantities = quantitiesIn(words, plant.style).filter(isBounded)
    const [permeate, ...others] = quantities.filter(({ dimension }) => dimension === 'conductivity')
    const stated = quantities.find(
      ({ dimension, at }) =>
        dimension === 'percent' &&
        /(rechazo( de sales| salino)?|rejection)( (del?|al|en|of|at|is))?:? ?$/.test(
          words.slice(0, at),
        ),
    )
    if (!permeate || !stated || others.length) return []
    const subject = line.replace(/^\W+/, '').split(':')[0] ?? ''
    return [
      { stated, permeate, feed: { ...first, low, high }, isPassage: false, recoveries, subject },
    ]
  })
}

function judge({ stated, permeate, feed, isPassage, recoveries, subject }: Claim): NumberCheck {
  const percent = (permeateSalinity: number, feedSalinity: number) => {
    const rejection = rejectionOf(permeateSalinity, feedSalinity)
    return (isPassage ? 1 - rejection : rejection) * 100
  }
  // Manufacturers state rejection against the mean of feed and brine, which is as good.
  const basis = [1, ...recoveries.map(feedBrineFactor)].find((factor) => {
    const ends = [
      percent(permeate.low, feed.high * factor),
      percent(permeate.high, feed.low * factor),
    ]
    return canBe(
      stated,
      Math.min(...ends) - REJECTION_TOLERANCE,
      Math.max(...ends) + REJECTION_TOLERANCE,
    )
  })
  const factor = basis ?? 1
  const computed = figure(percent(permeate.value, feed.value * factor), digitsLike(stated))
  const divisor = factor === 1 ? working`${feed.value}` : working`(${feed.value} × ${factor})`
  return numberCheck('rejection', basis ? 'agrees' : 'contradiction', [stated, permeate, feed], {
    subject,
    message: message(isPassage ? phrases.saltPassage : phrases.rejection, {
      stated: figure(stated.value, digitsLike(stated, 0)),
      computed,
    }),
    working: [working`${isPassage ? '' : '1 − '}${permeate.value} / ${divisor} = ${computed} %`],
  })
}

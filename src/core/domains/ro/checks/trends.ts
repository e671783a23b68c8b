import { isQuantity, readChange, type Quantity } from '#core/io/intake/values'
import { fold } from '#core/lib/text/fold'
import { message } from '#core/lib/text/message'
import { checkPhrases as phrases } from '../checks.phrases'
import { figure, working } from '#core/lib/text/figures'
import type { NumberCheck } from '#core/model/domain'
import type { Measure } from '../labels'
import type { Plant } from '../plant'
import { canBe, isBounded, type Reading, type Row } from '../readings'
import { numberCheck, percentChange } from './check'

const RISE = /^(↑|sub[ei]|aument|increment|crec|ascen|al alza|ris[ei]|increas|up\b|higher|mayor)/
const FALL =
  /^(↓|baj[ao]|cae|caida|desc[ei]|dismin|reduc|fall|decreas|declin|drop|down\b|lower|menor)/
const STABLE = /^(estable|constante|igual|sin cambios?|stable|steady|constant|unchanged|same|=)\.?$/
/** The words before the number in "Bajada del 8 %". */
const LEAD_IN = /^\P{N}*?(?=[-+−–~≈]? ?\d)/u
/** After a start, a trend runs towards the baseline and not from it. */
const RECOVERING =
  /\b(arranque|puesta en marcha|start-?up|restart|hacia|towards?|esperado|expected)\b/

const STABLE_SHARE = 0.1
/** Scales without a true zero, on which a percentage means nothing. */
const STABLE_BAND: Partial<Record<Measure, number>> = {
  orp: 30,
  temperature: 2,
  pH: 0.3,
  rejection: 0.3,
  recovery: 2,
}
const PERCENT_TOLERANCE = { points: 1, share: 0.02 }

interface Change {
  row: Row
  now: Reading
  then: Reading
  trend: Reading['cell']
}

export function checkTrends(plant: Plant): NumberCheck[] {
  const { current, baseline, trend } = plant.columns
  if (current === undefined || baseline === undefined || trend === undefined) return []
  const headings = fold(plant.header.join(' '))
  return plant.rows.flatMap((row) => {
    const [now, then] = [row.readings[current], row.readings[baseline]]
    if (!now || !then || now.dimension !== then.dimension) return []
    const change = { row, now, then, trend: { row: row.index, column: trend } }
    const typed = row.cells[trend] ?? ''
    const words = fold(typed)
    const direction = RISE.test(words) ? 1 : FALL.test(words) ? -1 : 0
    if (STABLE.test(words)) return checkStable(change)
    // A number in brackets, as in "Subida lenta (75 %)", is a level and not a change.
    const stated = readChange(typed.replace(/\(.*/, '').replace(LEAD_IN, ''), plant.style)
    const isLevel = /\b(al?|hasta|to|nominal)\b/.test(words)
    if (isQuantity(stated) && !isLevel) return checkAmount(change, stated, direction)
    return RECOVERING.test(`${headings} ${words}`) ? [] : checkDirection(change, direction)
  })
}

function checkStable({ row, now, then, trend }: Change): NumberCheck[] {
  const band = (row.measure && STABLE_BAND[row.measure]) ?? Math.abs(then.value) * STABLE_SHARE
  // Touching intervals are readings one printed digit apart.
  if (canBe(now, then.low, then.high) || Math.abs(now.value - then.value) <= band + 1e-9) return []
  return [
    numberCheck('stable', 'doubt', [{ ...now, cell: trend }, then], {
      subject: row.name,
      message: message(phrases.notStable, ends(row, now, then)),
      working: [
        difference(now, then, row.measure && STABLE_BAND[row.measure] ? 'absolute' : 'relative'),
      ],
    }),
  ]
}

function checkDirection({ row, now, then, trend }: Change, direction: number): NumberCheck[] {
  const opposite = direction > 0 ? now.high < then.low : now.low > then.high
  if (!direction || !opposite) return []
  return [
    numberCheck('trend', 'doubt', [{ ...now, cell: trend }, then, direction], {
      subject: row.name,
      message: message(
        direction > 0 ? phrases.notRising : phrases.notFalling,
        ends(row, now, then),
      ),
      working: [difference(now, then, 'absolute')],
    }),
  ]
}

function checkAmount(
  { row, now, then, trend }: Change,
  typed: Quantity,
  direction: number,
): NumberCheck[] {
  if (!isBounded(now) || !isBounded(then) || !isBounded(typed)) return []
  const inPoints = /^(puntos?|points?|pp|pts?)\b/.test(fold(typed.note))
  const inSameUnit = typed.dimension === now.dimension && (typed.dimension || !typed.note)
  const stated =
    direction < 0 && typed.value > 0
      ? { ...typed, value: -typed.value, low: -typed.high, high: -typed.low }
      : typed

  const fits = {
    absolute: canBe(stated, now.low - then.high, now.high - then.low),
    relative: false,
  }
  const canBeRelative = typed.dimension === 'percent' && then.low > 0
  if (canBeRelative) {
    const slack = Math.max(
      PERCENT_TOLERANCE.points,
      Math.abs(stated.value) * PERCENT_TOLERANCE.share,
    )
    fits.relative =
      canBe(stated, percentChange(now.low, then.high), percentChange(now.high, then.low)) ||
      Math.abs(stated.value - percentChange(now.value, then.value)) <= slack
  }
  const canBeAbsolute = inPoints || inSameUnit
  if (!canBeRelative && !canBeAbsolute) return []
  const way = canBeRelative && !(canBeAbsolute && fits.absolute) ? 'relative' : 'absolute'
  const unit = way === 'relative' ? ' %' : ''
  const computed =
    way === 'relative'
      ? figure(percentChange(now.value, then.value), 1)
      : figure(now.value - then.value)
  return [
    numberCheck(
      'trend',
      fits[way] ? 'agrees' : 'contradiction',
      [{ ...stated, cell: trend }, now, then],
      {
        subject: row.name,
        message: message(phrases.trend, {
          stated: working`${stated.value}${unit}`,
          computed: working`${computed}${unit}`,
        }),
        working: [difference(now, then, way)],
      },
    ),
  ]
}

function ends({ cells }: Row, now: Reading, then: Reading) {
  const typed = ({ cell }: Reading) => (cell && cells[cell.column]) ?? ''
  return { now: typed(now), then: typed(then) }
}

function difference(now: Reading, then: Reading, way: 'absolute' | 'relative') {
  return way === 'relative' && then.value > 0
    ? working`${now.value} / ${then.value} − 1 = ${figure(percentChange(now.value, then.value), 1)} %`
    : working`${now.value} − ${then.value} = ${now.value - then.value}`
}

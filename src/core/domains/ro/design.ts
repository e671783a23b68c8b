import type { NumberStyle } from '#core/io/intake/numerals'
import type { Dimension } from '#core/io/intake/units'
import { quantitiesIn, type Quantity } from '#core/io/intake/values'
import { sumOf } from '#core/lib/collections'
import { dimensionOf, namesPart, patternOf, plainWords, stagesIn, type Measure } from './labels'

/** What the prose of a case says about the plant. */
export interface Design {
  capacity?: Quantity
  trains?: number
  /** Vessels in each stage, as in `12:6`. */
  array?: number[]
  /** As the text counts them, or as the array has. */
  stages?: number
  vessels?: number
  /** Whether the vessels were counted out, and not read from an array that may be a ratio. */
  vesselsStated: boolean
  elementsPerVessel?: number
  elementArea?: Quantity
  flux?: Quantity
  /** Several where the text tells of a change. */
  recoveries: Quantity[]
  /** That of a "first stage" where the text knows no other: enough for a doubt, not for a figure. */
  soleStageRecovery?: Quantity
  /** The feed's concentration of something, where the text gives it. */
  feed: (measure: Measure) => Quantity | undefined
}

const WORDS = [
  'un[oa]?|one',
  'dos|two',
  'tres|three',
  'cuatro|four',
  'cinco|five',
  'seis|six',
  'siete|seven',
  'ocho|eight',
]
const COUNT = `(?<![\\w.,:+-])(\\d+|${WORDS.join('|')})`
const VESSEL = '(?:tubo|vaina|caja|(?:pressure )?vessel)'
const TRAIN = '(?:tren|bastidor|linea|train|rack|skid)'
const ELEMENTS = '(?:elementos|membranas|elements|membranes)'
const WITHIN_CLAUSE = String.raw`(?:[^.;,]|[.,]\d)`

const TRAINS = new RegExp(`${COUNT} ${TRAIN}e?s\\b`)
const STAGES = new RegExp(`${COUNT}[ -](?:etapas|stages?)\\b`)
const SINGLE_STAGE =
  /\b(?:(?:una|una sola|unica|single)[ -](?:etapa|stage)|etapa unica|monoetapa)\b/
const VESSELS = [
  new RegExp(`${COUNT} ${VESSEL}s(?: de presion)? (?:por|per|en cada) ${TRAIN}`),
  new RegExp(
    `\\b(?:${TRAIN}|(?:una|one|single)[ -](?:etapa|stage))(?:e?s)? (?:de|con|tiene|of|with|has) ${COUNT} ${VESSEL}s`,
  ),
]
const PER_VESSEL = [
  new RegExp(
    `${COUNT} ${ELEMENTS}${WITHIN_CLAUSE}{0,50}?(?:/| por | per | en cada | in each )${VESSEL}`,
  ),
  new RegExp(
    `${VESSEL}s(?: de presion)?(?:, cada uno|, each)? (?:de|con|of|with) ${COUNT} ${ELEMENTS}`,
  ),
]
const ARRAY = new RegExp(
  `\\b(?:${TRAIN}|arreglo|configuracion|disposicion|array|configuration)${WITHIN_CLAUSE}{0,25}?(?<!\\blas? |\\bat )\\b([1-9]\\d{0,2}(?::(?:0|[1-9]\\d{0,2})){1,3})\\b(?! ?h\\b)|\\b([1-9]\\d{0,2}(?::\\d{1,3}){1,3}) array|\\b([1-9]\\d{0,2}(?:\\+\\d{1,3}){1,3}) ${VESSEL}s`,
)
const OF_ANOTHER_STREAM =
  /\b(rechazo|concentrado|salmuera|permeado|concentrate|brine|permeate|reject)\b/

/** Pretreatment has trains, membranes and recoveries of its own. */
const PRETREATMENT = /\b(uf|mf|ultrafiltra\w+|microfiltra\w+|filtros?|filters?)\b/
const PRODUCTION =
  /\b(capacidad|capacity|produc\w+|planta|desaladora|desalobradora|idam|plant)\b[^,;]*$/
const NOT_PRODUCTION =
  /\b(trata|treats|brut[ao]|raw|alimenta\w+|feed|capta\w+|pozos?|bombas?|pumps?)\b/
const PER_TRAIN = new RegExp(`\\b(por|per|cada|each) (${TRAIN}|uno)\\b`)
const RECOVERY = patternOf('recovery')
const RECOVERY_AFTER = new RegExp(`^(de )?${RECOVERY.source}`)
/** "Conversión del 75 %", and the new value in "…; se subió al 82 %". */
const RECOVERY_BEFORE = new RegExp(`${RECOVERY.source}([^%]*|.*\\b(al?|hasta(?: el)?|to) )$`)
const OTHER_PERCENT = /\b(rechazo|rejection|energ\w+|bisulfito|bisulfite)\b[^%]*$/

/** An item of a list, or a paragraph, is a sentence of its own. A line wrapped by hand is not. */
const NEW_ITEM = /\n[ \t]*(?:[-*•] |\n)/g

export function readDesign(context: string, style: NumberStyle): Design {
  const words = plainWords(
    context.replace(NEW_ITEM, '. ').replace(/\b1 (?=etapa|stage|paso|pass)/gi, 'una '),
  )
    .split(/(?<=[.,;] )/)
    .filter((clause) => !PRETREATMENT.test(clause) || /\b(ro|oi|osmosis|tds)\b|m3\/d/.test(clause))
    .join('')
  const before = ({ at }: { at: number }) =>
    words
      .slice(Math.max(0, at - 80), at)
      .split(/\. /)
      .at(-1) ?? ''
  const inUnitsOf = (dimension: Dimension) =>
    quantities.filter((one) => one.dimension === dimension)
  const around = (one: Quantity & { at: number }) =>
    `${before(one)
      .split(/[,;] | y | and /)
      .at(-1)} ${one.note.split(/[,;.]| y | and | con | with /)[0]}`
  // What is said of one stage or pass is not the train's.
  const all = quantitiesIn(words, style)
  const quantities = all.filter((one) => !namesPart(around(one)))
  const count = (...patterns: RegExp[]) =>
    countOf(patterns.map((pattern) => pattern.exec(words)?.[1]).find(Boolean))

  const [, ...layouts] = ARRAY.exec(words) ?? []
  const array = layouts.find(Boolean)?.split(/[:+]/).map(Number).filter(Boolean)
  const vessels = count(...VESSELS)
  const stages = array?.length ?? count(STAGES) ?? (SINGLE_STAGE.test(words) ? 1 : undefined)
  const isRecovery = (one: Quantity & { at: number }) =>
    one.dimension === 'percent' &&
    (RECOVERY_AFTER.test(one.note) ||
      (RECOVERY_BEFORE.test(before(one)) && !OTHER_PERCENT.test(before(one))))
  return {
    capacity: inUnitsOf('flow').find(
      (one) =>
        (PRODUCTION.test(before(one)) || /^(\w+ )?plant\b/.test(one.note)) &&
        ![NOT_PRODUCTION, PER_TRAIN].some((pattern) => pattern.test(around(one))),
    ),
    trains: count(TRAINS),
    array,
    stages,
    vessels: vessels ?? (array && sumOf(array, Number)),
    vesselsStated: vessels !== undefined,
    elementsPerVessel: count(...PER_VESSEL),
    elementArea: inUnitsOf('area').find(
      (one) => one.value < 200 && new RegExp(ELEMENTS).test(before(one)),
    ),
    flux: inUnitsOf('flux')[0],
    recoveries: quantities.filter(isRecovery),
    soleStageRecovery:
      stages === undefined && stagesIn(words).every((stage) => stage === 1)
        ? all.find((one) => isRecovery(one) && stagesIn(around(one)).length > 0)
        : undefined,
    feed(measure) {
      const name = patternOf(measure).source
      const leading = new RegExp(`(?:${name})[^,;.\\d]{0,22}$`)
      const trailingName = new RegExp(`^(?:de |of )(?:${name})`)
      return quantities.find((one) => {
        if (one.dimension !== dimensionOf(measure)) return false
        const clause = before(one).split(/[,;] /).at(-1) ?? ''
        if (OF_ANOTHER_STREAM.test(clause + (one.note.split(/[,;.]/)[0] ?? ''))) return false
        if (/antiincrustante|antiescalante|antiscalant/.test(clause)) return false
        return /^(de|of) /.test(one.note) ? trailingName.test(one.note) : leading.test(clause)
      })
    },
  }
}

function countOf(text: string | undefined) {
  if (!text) return undefined
  return (
    Number(text) || WORDS.findIndex((word) => new RegExp(`^(${word})$`).test(text)) + 1 || undefined
  )
}

import { leadingUnit, type Dimension } from '#core/io/intake/units'
import { dimensionOf, plainWords, readLabel, type Measure } from '../labels'
import { MOST_STAGES, unitNamed, variableOf, type Variable } from './variables'

// A log's headings are far shorter than the names in a case's table, so they are spelled out first.

const TRAIN =
  /\b(?:tren|bastidor|bast|linea|line|train|rack|skid|unit|unidad|modulo|bank|[sb]wro|ro|oi) ?(?:n[o°]? ?)?0?(\d{1,2}|[a-h])\b(?! [a-z]+ \d\b(?<!(?:etapa|stage|paso|pass) \d))/
const PASS = /\b(?:paso|pass) (\d)\b/
const STAGE = /\b(?:etapa|stage) (\d)\b/

const PRESSURE = '(?:p|pres|press|presion|pressure)'
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:stg|st|etp|et|[es]) ?([1-4])\b/, 'stage $1'],
  [/\b([1-4])(?:a|st|nd|rd|th)? (?:stg|etp|et)\b/, 'stage $1'],
  [/(?:[δ∆] ?p|\bdp|\bdelta ?p) ?([1-4])a?\b/, 'dp stage $1'],
  [new RegExp(`(?:\\b(?:dif\\w*|delta|incremento)|[δ∆]) ?(?:de )?${PRESSURE}\\b`), 'dp'],
  [new RegExp(`\\b${PRESSURE} (?:dif\\w*|drop|loss)\\b`), 'dp'],
  [/\b(?:diferencial|differential|pdi?t|dpi?t|head ?loss)\b/, 'dp'],
  [/\b(?:inter ?(?:stage|etapas?)|entre etapas|intermedia|intermediate)\b(?: 1 2)?/, 'interstage'],
  [/(?<![δ∆] ?|delta )\b(?:p|pres|press|presiones|pressures)\b/, 'pressure'],
  [/\b(?:caud|caudales|gasto|flows|flw|flow rates?)\b/, 'flow'],
  [/\b(?:conduc\w*|condu|cnd|specific conductance)\b/, 'conductivity'],
  [/\b(?:rec|recov|recup|conv)\b/, 'recovery'],
  [/^ta?\b|\btemperaturas\b/, 'temperature'],
  [/\bsalt rej\b/, 'rejection'],
  [/\b(?:conc|concent|rech|rej|salm|retentate)\b/, 'concentrate'],
  [/\b(?:alimen\w*|ali|entr?|influent|fd)\b|\bin$/, 'feed'],
  [/\b(?:prod|produccion|production|permeat|producida|tratada)\b/, 'permeate'],
  [/\b(?:cl2|cloro|chlorine)(?: residual)?(?: libre)?\b/, 'free chlorine'],
]
/** `Qp`, `Pf` and their like. */
const SYMBOL = /^([qpc])([fapcrb])\b/
const SYMBOLS: Record<string, string> = { q: 'flow', p: 'pressure', c: 'conductivity' }
const SUBSCRIPTS: Record<string, string> = { f: 'feed', a: 'feed', p: 'permeate' }

/** Other equipment, or a figure that is no reading. */
const OTHER =
  /\b(filtr\w+|filters?|cartuch\w+|cartridges?|[um]f|micro\w+|ultra\w+|arena|sand|dosi\w+|dos(e|ing)|antii\w+|antiscal\w+|ambient\w*|aire?|motor|cojinete|bearing|aceite|oil|norm\w*|corregid\w+|corrected|diseno|design|consigna|set ?point|sp|objetivo|target|limit\w*|alarm\w*|max\w*|min\w*|acumul\w+|totali[sz]\w+|contador|tanque|deposito|tank|cip|lavado|erd|px|energ\w+|recircula\w+|recycle|by ?pass|mezcla|blend\w*|aspiracion|suction|osmotica|osmotic|neta?|ndp|valvula|valve|tubo|vessel|factor|tcf|boro|boron|especific[oa]|specific)\b/
/** Words that leave the meaning as it is, and an instrument's tag. */
const HARMLESS =
  /^(stage|etapa|paso|pass|\d+[a-z]?|[a-z]{1,2}i?t\d*|[a-z]|sistema|system|combined|valor|value|lectura|reading|avg|promedio|diari[oa]|daily|actual|libre|free|pv|[sb]wro)$/
/** With no stream named, these words point to the feed. */
const OF_FEED: Partial<Record<Measure, RegExp>> = {
  pressure: /\b(alta|high|hpp?|bap|descarga|discharge|trabajo|operacion|operating)\b/,
  conductivity: /\b(bruta|cruda|raw|pozo|well|mar|sea(water)?|captacion|intake)\b/,
  tds: /\b(bruta|cruda|raw|pozo|well|mar|sea(water)?|captacion|intake)\b/,
  pH: /./,
}
const WORD_OF: Partial<Record<Dimension, string>> = {
  flow: 'flow',
  pressure: 'pressure',
  conductivity: 'conductivity',
  temperature: 'temperature',
  flux: 'flux',
}

function plain(text: string) {
  const parted = text
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')
    .replaceAll('_', ' ')
    .replace(/(stage|etapa|paso|pass)[-.#]?(?=\d)/gi, '$1 ')
    .replace(/(?<=\d[ªº])(?=\p{L})/gu, ' ')
  return plainWords(parted)
    .replace(/[^\p{L}\d∆°]+/gu, ' ')
    .trim()
}

function spelledOut(text: string, dimension?: Dimension) {
  const words = plain(text).replace(SYMBOL, (whole, symbol: string, subscript: string) =>
    // Ca is calcium, unless its unit says otherwise.
    symbol === 'c' && dimension !== 'conductivity'
      ? whole
      : `${SYMBOLS[symbol]} ${SUBSCRIPTS[subscript] ?? 'concentrate'}`,
  )
  return SPELLINGS.reduce((spelt, [short, long]) => spelt.replace(short, long), words)
}

export function measureNamed(title: string): Measure | undefined {
  const { measure } = readLabel(spelledOut(splitUnit(title).name))
  // Alone, "rechazo" is the concentrate.
  return measure === 'rejection' && !/sal|%|tion/i.test(title) ? undefined : measure
}

export interface Equipment {
  /** `A`, `2`, or `A P2` for its second pass. Empty if none is named. */
  train: string
  stage: number
}

export function equipmentIn(text: string): Equipment {
  const words = spelledOut(text)
  const pass = Number(PASS.exec(words)?.[1] ?? 1)
  const stage = Number(STAGE.exec(words)?.[1] ?? 0)
  return {
    train: [TRAIN.exec(words)?.[1]?.toUpperCase(), pass > 1 && `P${pass}`]
      .filter(Boolean)
      .join(' '),
    stage: stage <= MOST_STAGES ? stage : 0,
  }
}

export function namesEquipment(text: string): boolean {
  const { train, stage } = equipmentIn(text)
  return !!train || stage > 0
}

/** Whether a title can stand over several columns: "Caudal", "Permeado" or "Etapa 2". */
export function namesGroup(title: string): boolean {
  const isStream = !!readLabel(`flow ${spelledOut(title)}`).stream
  return title.length < 30 && (isStream || namesEquipment(title) || !!measureNamed(title))
}

/** A title's unit as typed, and the rest of it. One that is not known counts only in brackets. */
export function splitUnit(title: string): { name: string; unit: string } {
  const brackets = [...title.matchAll(/[([]\s*([^()[\]]{1,20}?)\s*[)\]]/g)]
  const without = ({ 0: whole, 1: unit = '' }: RegExpMatchArray) => ({
    name: title.replace(whole, ' ').trim(),
    unit,
  })
  const known = brackets.findLast(([, inside = '']) => unitNamed(inside))
  if (known) return without(known)
  for (const { index } of title.matchAll(/(?<=^|[\s_,])\S|[%°º]/g)) {
    const unit = title.slice(index)
    const isDegrees = /^[CF]$/i.test(unit) && /^t(emp|[ª_ ])|temp/i.test(title)
    if (isDegrees || leadingUnit(unit)?.rest.replace('.', '') === '')
      return { name: title.slice(0, index).replace(/[\s_,]+$|\s(en|in)\s$/, ''), unit }
  }
  if (title.includes('%')) return { name: title.replace('%', ' ').trim(), unit: '%' }
  const other = brackets.findLast(
    ([, inside = '']) =>
      /^\D\S{0,8}$/.test(inside) && readLabel(spelledOut(inside)).scope && !namesEquipment(inside),
  )
  return other && !OTHER.test(plain(other[1] ?? '')) ? without(other) : { name: title, unit: '' }
}

export interface Meaning {
  variable?: Variable
  stage?: number
  /** Every word of the heading was understood. */
  isSure: boolean
}

/** What a column's heading, less its unit, says that it holds. */
export function readHeading(name: string, unit: string): Meaning {
  const dimension = unitNamed(unit)?.dimension
  let words = spelledOut(name, dimension).replace(TRAIN, ' ')
  // A volume is a meter's count, and no flow.
  if (OTHER.test(words) || /^(m3|m³|l|k?gal)$/i.test(unit)) return { isSure: true }
  const isBetweenStages = words.includes('interstage')
  const stage = isBetweenStages ? equipmentIn(name).stage || 1 : undefined
  words = words.replace('interstage', 'concentrate')

  const named = readLabel(words).measure
  const fits = (measure?: Measure) =>
    !!measure && (!dimension || dimensionOf(measure) === dimension)
  // Y, for yield, is the membrane makers' symbol for recovery.
  if (dimension === 'percent' && !named)
    words = words.replace('concentrate', 'rejection').replace(/^\s*y$/, 'recovery')
  else if (dimension === 'concentration' && named === 'conductivity')
    words = words.replace(/conductivity|cond\b/, 'tds')
  else if (dimension && !fits(named) && [undefined, 'rejection', 'flow', 'tds'].includes(named))
    words = `${WORD_OF[dimension] ?? ''} ${named === 'rejection' ? words : withoutMeasure(words)}`
  if (readLabel(words).measure === 'pressure')
    words = words.replace(/\b(salida|outlet|out)\b/, (word) =>
      readLabel(words).stream ? word : 'concentrate',
    )

  const { measure, stream, scope } = readLabel(words)
  if (!measure || !fits(measure)) return { isSure: true }
  const isUnderstood = scope.split(' ').every((word) => !word || HARMLESS.test(word))
  // With no stream named, a pH is the feed's, and a pressure or a salinity may be.
  const mayBeFeed = !!OF_FEED[measure] && (isUnderstood || !!OF_FEED[measure].test(scope))
  const variable = variableOf(measure, stream ?? (mayBeFeed ? 'feed' : undefined))
  const isClear =
    measure === 'temperature'
      ? !stream || stream === 'feed'
      : measure === 'rejection'
        ? !!dimension || !!measureNamed(name)
        : !!stream || !mayBeFeed || measure === 'pH'
  return { variable, stage, isSure: isUnderstood && isClear && !!variable }
}

function withoutMeasure(words: string) {
  return words.replace(/\b(flujo|flow|salinidad|salinity)\b/, ' ')
}

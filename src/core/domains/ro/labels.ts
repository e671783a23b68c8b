import type { Dimension } from '#core/io/intake/units'
import { fold } from '#core/lib/text/fold'

export type Stream = 'feed' | 'permeate' | 'concentrate'

// The first that matches wins, so "presión diferencial" comes before "presión".
const MEASURES = {
  pressureDrop: [
    'pressure',
    /[δ∆] ?p\b|\b(dp|delta ?p|presion diferencial|(caida|perdida) de (presion|carga)|pressure drop|differential pressure)\b/,
  ],
  pressure: ['pressure', /\b(presion|pressure)\b/],
  flux: ['flux', /\b(flux|flujo (medio|especifico))\b/],
  flow: ['flow', /\b(caudal|flujo|flow( ?rate)?|q)\b/],
  conductivity: ['conductivity', /\b(conductividad( electrica)?|conductivity|cond|ce|ec)\b/],
  tds: ['concentration', /\b(tds|sdt|std|salinidad|salinity|solidos (totales )?disueltos)\b/],
  recovery: ['percent', /\b(recovery|conversion|recuperacion|recobro)\b/],
  saltPassage: ['percent', /\b(paso de sal(es)?|salt passage)\b/],
  temperature: ['temperature', /\b(temperatura|temperature|temp)\b/],
  pH: [undefined, /\bph\b/],
  sdi: [undefined, /\bsdi ?(15)?\b/],
  orp: ['potential', /\b(orp|(potencial )?redox)\b/],
  chlorine: ['concentration', /\b(cloro libre|free chlorine)\b/],
  calcium: ['concentration', /\b(calcio|calcium)\b/],
  magnesium: ['concentration', /\b(magnesio|magnesium)\b/],
  barium: ['concentration', /\b(bario|barium)\b/],
  strontium: ['concentration', /\b(estroncio|strontium)\b/],
  sulfate: ['concentration', /\b(sulfatos?|sul(f|ph)ates?)\b/],
  silica: ['concentration', /\b(silice|silica|sio2)\b/],
  alkalinity: ['concentration', /\b(alcalinidad|alkalinity)\b/],
  // Last, because in Spanish "rechazo" is also the concentrate.
  rejection: ['percent', /\b(rechazo|rejection)\b/],
} satisfies Record<string, [Dimension | undefined, RegExp]>
export type Measure = keyof typeof MEASURES

const STREAMS: Record<Stream, RegExp> = {
  feed: /\b(alimentacion|alim|aporte|entrada|feed(water)?|inlet)\b/,
  permeate: /\b(permeado|perm|producto|osmotizada|permeate|product)\b/,
  concentrate: /\b(rechazo|concentrado|salmuera|concentrate|reject|brine)\b/,
}
const TRAIN = /\b(tren|bastidor|linea|train|rack|skid)\b/
const PLANT = /\b(planta|total|plant)\b/
const FILLER = new RegExp(
  `${TRAIN.source}|${PLANT.source}|\\b(de|del|la|el|en|a|al|por|ro|oi|agua|membranas?|membranes?|tasa|factor|global|medi[oa]|medid[oa]|calculad[oa]|sal(es|ino)?|of|the|in|to|per|water|overall|average|mean|measured|calculated|salts?|rate)\\b`,
  'g',
)

const SHORTHAND: [RegExp, string][] = [
  [/^(qp|produccion|production)\b/, 'permeate flow'],
  [/^q[fa]\b/, 'feed flow'],
  [/^q[cr]\b/, 'concentrate flow'],
  [/^p\b\.?(?= (de )?(alim|entrada|feed))/, 'pressure'],
  [/^ta?\b\.?(?=$| (del? )?(agua|alim|entrada|feed))/, 'temperature'],
  // "a" is a filler too, but here it tells one train from the others.
  [/\b(tren|bastidor|linea|train|rack|skid|etapa|stage|paso|pass)[ -]a\b(?! \w)/, '$1 a1'],
  [/\b(por|per) (membrana|membrane)\b/, 'element'],
  [/(@|\bat? ) ?25 ?[°o] ?c\b/, ''],
]

/** What a row's name says that the row holds. */
export interface Label {
  measure?: Measure
  stream?: Stream
  level?: 'train' | 'plant'
  stage?: number
  /** The words left over, such as `t 02` or `boro`. Only rows with the same ones are compared. */
  scope: string
}

export function readLabel(name: string): Label {
  const whole = SHORTHAND.reduce(
    (text, [short, long]) => text.replace(short, long),
    plainWords(name),
  )
  const [measure, pattern] = measureIn(whole) ?? []
  let rest = pattern ? whole.replace(pattern, ' ') : whole
  const streams = (Object.keys(STREAMS) as Stream[]).filter((key) => STREAMS[key].test(rest))
  const stream = streams.length === 1 ? streams[0] : undefined
  if (stream) rest = rest.replace(STREAMS[stream], ' ')
  return {
    measure,
    stream,
    level: TRAIN.test(rest) ? 'train' : PLANT.test(rest) ? 'plant' : undefined,
    stage: stagesIn(whole)[0],
    scope: (rest.replace(FILLER, ' ').match(/[\p{L}\d]+/gu) ?? []).sort().join(' '),
  }
}

export function dimensionOf(measure: Measure): Dimension | undefined {
  return MEASURES[measure][0]
}

export function patternOf(measure: Measure): RegExp {
  return MEASURES[measure][1]
}

const ORDINALS = ['primer[ao]?|first', 'segund[ao]|second', 'tercer[ao]?|third', 'cuart[ao]|fourth']
const ORDINAL = new RegExp(
  `\\b(?:(\\d)\\.?(?:a|o|era?|ra|da|do|st|nd|rd|th|°)?|(${ORDINALS.join(')|(')})) (etapa|stage|paso|pass)\\b(?! \\d)`,
  'g',
)

/** Folded text in which "1ª etapa", "first stage" and "etapa 1" are spelled alike. */
export function plainWords(text: string): string {
  const words = fold(text).replace(
    /\b(etapa|stage|paso|pass) (i{1,3})\b/g,
    (_, part: string, roman: string) => `${part} ${roman.length}`,
  )
  return words.replace(ORDINAL, (...groups: (string | undefined)[]) => {
    const number = groups[1] ?? groups.slice(2).findIndex(Boolean) + 1
    return `${groups[2 + ORDINALS.length]} ${number}`
  })
}

/** Whether plain words are about one stage or pass, and so not about the whole train. */
export function namesPart(words: string): boolean {
  return /\b(etapa|stage|paso|pass) ?\d\b(?![.,]\d)|\b(ultim[ao]|last|final) (etapa|stage|paso|pass)\b|\be[1-4]\b/.test(
    words,
  )
}

export function stagesIn(words: string): number[] {
  return [...words.matchAll(/\b(?:etapa|stage) (\d)\b(?![.,]\d)/g)].map((match) => Number(match[1]))
}

function measureIn(words: string) {
  for (const [measure, [, pattern]] of Object.entries(MEASURES))
    if (pattern.test(words)) return [measure as Measure, pattern] as const
  return undefined
}

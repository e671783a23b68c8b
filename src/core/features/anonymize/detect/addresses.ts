import { anyOf } from '../words'
import { anyLine, rangeOf, textBefore, type Claims, type Range } from './span'

// Streets and postcodes. The patterns match lower-case text, and a check then looks at capitals.

const STREET = String.raw`(?:${anyOf(String.raw`
  calle callejon avenida avinguda carretera paseo passeig pasaje plaza placa praza praca carrer rua
  rue travesia travessera glorieta bulevar boulevard urbanizacion poligono(?:\x20industrial)? jiron
  calzada autovia colonia camino cami ronda rambla via barrio edificio residencial partida`)} |${anyOf(String.raw`
  avda avd av ctra crta pza plza pz pl pso urb blvd pol\.?\x20ind p\.i trav edif col cl`)}(?:[./] ?| )|c ?/\.? ?|c\\ ?|c\. |p[º°]\.? )`
/** These are also things in a plant, or short for something else. */
const VAGUE_STREET =
  /^(?:camino|ronda|rambla|via|barrio|edif|resid|partida|col|placa|p[lº°]|cl|c\W|av )/
const WORD = String.raw`[a-z][a-z'·-]*(?:(?<![a-z]{6})\.)?`
const STREET_NAME = String.raw`(?:\d\d? de )?${WORD}(?: {1,2}${WORD}){0,7}?`
const NOT_A_READING = String.raw`(?![\d:/%]|[.,]\d+ ?[a-z%]{2}| de [a-z]{4})`
const NUMBERED = String.raw`(?:n\.?[º°o]s?\.?|num\.?|numero|#|km\.?|p\.?k\.?|parcela|nave) ?`
const HOUSE = String.raw`(?:[ ,.-]{1,3}(?:(?:${NUMBERED})?\d{1,4}(?:[-.,]\d{1,3})?${NOT_A_READING}|s/ ?n[º°]?|sn\b|sin numero))`
const DOOR_WORD = anyOf(`
  bajos? bj bis atico entresuelo entlo principal izquierda izq(?:da|d)? izda iz derecha dcha der dch
  drcha dr centro piso planta puerta pta portal escalera esc bloque blq nave parcela local oficina of
  apartamento apto dpto depto int interior casa suite lote manzana mz km primero segundo tercero`)
const DOOR = String.raw`(?:[ ,.-]{0,3}(?:\d{1,3}${NOT_A_READING}(?:\.?[º°]|er\b|[oa]\b)?|${DOOR_WORD}\b|(?<![a-z])[a-z](?!-\d{5})(?=[,.;)\n-]| ?$| \d| {2}| [.,(-])))`

const WITH_NUMBER = new RegExp(
  String.raw`\b${STREET}(?:${STREET_NAME}|\d{1,3})${HOUSE}${DOOR}{0,8}`,
  'g',
)
const NAME = String.raw`(?:(?:del?|la|las|los|el|d[ao]s?|y|i) )*(?:[A-Z][A-Za-z'-]*|\d+ de [A-Za-z]+)`
const STREET_WORD = new RegExp(String.raw`\b${STREET}`, 'g')
const CAPITALISED_NAME = new RegExp(String.raw`${NAME}(?: ${NAME}){0,4}(?:-\d+)?`, 'y')
const POSTCODE = String.raw`(?:0[1-9]|[1-4]\d|5[0-2])\d{3}`
/** With no word for a street, it takes "s/n" or a postcode to show one. */
const UNMARKED = new RegExp(
  String.raw`\b${NAME}(?: ${NAME}){0,3}(?:,? s/n|, \d{1,3}[ ,-]{1,3}\d\d?(?:º|o\b)(?! ?C)(?: ?[A-Z]\b)?|,? \d{1,3}(?:[ ,-]{1,3}\d\d?[º°o]? ?[A-Z]?)?(?=[ ,.-]{1,3}${POSTCODE}[ ,.-]{1,3}[A-Z][a-z]))`,
  'g',
)
const LABELLED =
  /(?<=^|[|.] ?)[-* ]*(?:domicilio|direccion|adreca|address)(?: [a-z]+)?\**[ \t]*[:|][ \t*]*(?<it>[a-z][^\n|:@]{2,80}[a-z\dº°])(?=[ .]*(?:\||$))/gm

const ROAD = anyOf(`
  Street St Road Rd Avenue Ave Boulevard Blvd Drive Dr Lane Ln Way Highway Hwy Parkway Parade Crescent`)
const ENGLISH_ADDRESS = anyLine(String.raw`
  \b\d{1,5} (?:[A-Z][a-z]*\.? ){1,3}${ROAD}\b(?:, (?:Suite|Unit) \d+)?
  (?<=[a-z],? )(?:(?:TX|FL|CA|AZ|NM|NV|CO|NC) \d{5}|(?:NSW|VIC|QLD|WA|SA|NT) \d{4})\b`)
const POST_BOX = /\b(?:p\.?o\.? box|(?:apartado de|apdo\.?(?: de)?) correos|apdo\.?):? \d{1,5}\b/g
const CUED_POSTCODE =
  /\b(?:c\.? ?p\.?|cod(?:igo|\.) postal|post ?code|zip(?: code)?)[:.| ]{0,3}(?<it>(?:[a-z]-?)?\d{4,7}|\d\d\.\d{3})\b(?![.,]\d)/g
const BARE_POSTCODE = new RegExp(
  String.raw`(?<![\w.,/-]\b|\d[.,])\b(?:e-)?${POSTCODE}\b(?![.,]\d)`,
  'g',
)

export function findAddresses(claims: Claims): void {
  const { plain, lower } = claims.passage
  for (const match of lower.matchAll(LABELLED))
    if (/, ?\d|\d$|\d[º°]|s\/n/.test(match[0]) || match[0].search(STREET_WORD) > 0)
      addFreePart(claims, rangeOf(match))
  for (const match of lower.matchAll(WITH_NUMBER)) {
    const range = rangeOf(match)
    if (isStreet(match[0], plain.slice(range.start, range.end))) addFreePart(claims, range)
  }
  for (const { 0: street, index: start } of lower.matchAll(STREET_WORD)) {
    CAPITALISED_NAME.lastIndex = start + street.length
    const name = CAPITALISED_NAME.exec(plain)?.[0] ?? ''
    const isWorded =
      !VAGUE_STREET.test(street) || /^(?:Camino|C\/)/.test(plain.slice(start, start + 6))
    if (isWorded && /[A-Z][a-z]/.test(name))
      claims.add({ kind: 'contact', start, end: CAPITALISED_NAME.lastIndex })
  }
  claims.addMatches('contact', plain, UNMARKED, (found) => /[a-z]{3}/.test(found))
  claims.addMatches('contact', plain, ENGLISH_ADDRESS)
  claims.addMatches('contact', lower, POST_BOX)
  claims.addMatches('contact', lower, CUED_POSTCODE)
}

/** Five digits could be a conductivity, so they count only beside a town or a street. */
export function findPostcodes(claims: Claims): void {
  const { lower } = claims.passage
  const isNear = (from: number, to: number) =>
    from <= to && to - from < 4 && /^[ ,.(-]*$/.test(lower.slice(from, to))
  claims.addMatches('contact', lower, BARE_POSTCODE, (found, { start, end }) => {
    const isRound = found.endsWith('00') && !/, $/.test(textBefore(lower, start, 2))
    return claims.spans.some(
      (span) =>
        (span.kind === 'contact' && isNear(span.end, start)) ||
        (span.kind === 'place' &&
          (isNear(end, span.start) || isNear(span.end, start)) &&
          (!isRound || /^[.)\n]|^$/.test(lower.charAt(end)))),
    )
  })
}

/** "Calle Mayor 3" and "calle mayor, 3" are streets; "camino de vuelta a las 3" is not. */
function isStreet(lower: string, typed: string) {
  const name = typed.replace(/^\S+?[ ./\\]+/, '')
  const isProper = /^(?:[a-z]{1,3} ){0,3}[A-Z][a-z]/.test(name)
  const runsOn = / (?:a|al|en|con|por|para|que|se|hasta|desde|sobre|es|hay|son|ph) /.test(lower)
  const hasHouse = /, ?\d|n[º°]|s\/n/.test(lower)
  if (!VAGUE_STREET.test(lower)) return !runsOn || (isProper && hasHouse)
  if (/^(?:placa|cl|c\.|col|via|edif)/.test(lower)) return isProper && hasHouse && !runsOn
  return !runsOn && (isProper || hasHouse || /^c\/\S+ .*\d/.test(lower))
}

/** What follows an address may look like its door: "Calle Mayor 3, 20 m más abajo". */
function addFreePart(claims: Claims, { start, end }: Range) {
  let free = start
  while (free < end && claims.isFree({ start: free, end: free + 1 })) free++
  const kept = claims.passage.lower.slice(start, free).replace(/[ ,.-]+$/, '')
  if (/[ /.]./.test(kept)) claims.add({ kind: 'contact', start, end: start + kept.length })
}

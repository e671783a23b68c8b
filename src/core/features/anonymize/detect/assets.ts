import { anyOf } from '../words'
import { anyLine, countDigits, rangeOf, textBefore, type Claims } from './span'

const ANGLE = String.raw`-?\d{1,3} ?[°º] ?\d{1,2}(?:[.,]\d+)? ?'(?: ?\d{1,2}(?:[.,]\d+)? ?(?:"|''|”))?(?: ?[NSEWO]\b)?`
const BEARING = String.raw`\d{1,3}[.,]\d{2,} ?[°º]? ?`
const DEGREES = String.raw`[-+]?\d{1,3}[.,](?!00)\d{4,}[°º]?`
const EASTING = String.raw`\d{3}[. ]?\d{3}(?:[.,]\d+)?`
const NORTHING = String.raw`\d[. ]?\d{3}[. ]?\d{3}(?:[.,]\d+)?(?: ?m? ?N\b)?`
const COORDINATES = anyLine(
  String.raw`
    (?:[NS] )?${ANGLE}(?:[,;/ ]+${ANGLE})?
    ${BEARING}[NS][,;/ ]+${BEARING}[EWO]\b
    [NS] ?${BEARING}[,;/ ]+[EWO] ?\d{1,3}[.,]\d{2,}
    (?!-?0[.,])${DEGREES}[,;/ ]+${DEGREES}
    UTM[^\n]{0,30}?${EASTING}[^\n\d]{1,12}${NORTHING}
    (?:X ?[:=]? ?|\d\d[A-Z] )${EASTING}[^\n\d]{1,10}${NORTHING}`,
  String.raw`(?<![\w.,])`,
)
const CUED_DEGREES =
  /\b(?:lat|latitude?|lon|long|longitude|gps|coordenadas|coordinates)\b[.:= ]{1,3}(?<it>-?\d{1,3}[.,]\d{3,}(?:[,; ]+-?\d{1,3}[.,]\d{3,})?)/g

const CODE = '[a-z0-9]+(?:[-/._&][a-z0-9]+)*'
const SERIAL = anyOf(`
  s/n n/s sn serie seriales serials? lotes? lots? batch ot wo po ticket matricula expediente exp`)
const RECORD = anyOf(`
  p/n pr averia guia rma ncr orden order pedido parte aviso incidencia incident contrato contract albaran
  factura invoice oferta quote ref referencia reference job informe report certificado certificate
  permiso permit licen[cs]e licencia concesion activo asset inventario muestra sample cuenta account
  proyecto project boletin caso case claim reclamacion dni nif cif rut rfc pwsid id catastral`)
const NUMBERED = anyOf(String.raw`
  de\s(?:trabajo|compra|serie|obra|laboratorio) es is was numbers? numeros? num nro no n\.?[º°] tag id`)
const CUED_CODE = new RegExp(
  String.raw`\b(?:(?<serial>${SERIAL})|${RECORD})\b(?: ${NUMBERED}(?![a-z])\.?)*[ .:#-]{1,3}(?<it>(?=[a-z&_/-]{0,12}\d)${CODE}(?: \d{3,}(?![.,]\d)\b)*)`,
  'g',
)
const DECIMAL_OR_DATE = /^(?:\d+(?:\.\d+)+|(?:19|20)\d\d|\d\d?([-/])\d\d?\1\d+|\d{4}-\d\d-\d\d)$/
const CASE_ID = /(?:^|\/)(?:(?:[a-z]+-){2}\d{3}|case-\d+)(?:\.md)?$/

const ANY_CODE = new RegExp(String.raw`(?<![\w.,/-])#?(?=[a-z_./-]{0,24}\d)${CODE}`, 'g')
const STANDARD = anyOf(`
  ASTM ISO UNE EN DIN ANSI AISI ASME AWWA NSF API IEC IEEE UNS EPA SM CAS RD NOM NCh [Dd]ecreto
  [Dd]irectiv[ae] [Rr]eglamento [Rr]egulation Ley [Mm]ethods? [Mm]etodo`)
const NAMES_A_STANDARD = new RegExp(String.raw`\b${STANDARD}[ /-]$`)
const IS_A_STANDARD = new RegExp(String.raw`^${STANDARD}[\d/-]`)
/** The same in every plant: a loop's tag, an alloy, a size, or a word with a number. */
const COMMON_CODE =
  /^(?:(?:\d{1,3}-)?(?:[pftalc]d?[it]{1,2}c?|[a-z]?c?v|p|tk)-?\d{2,4}[a-z]?(?:\/\w{1,4})*|[snj]\d{5}|[\d.]+x[\d.x]+|(?:dn|pn|sdi)\d.*)$|[a-z]{6}/
const REGISTRATION = anyLine(
  String.raw`
    \d{4}[ -]?(?!TDS|SST|PVC|FRP)[BCDFGHJ-NPR-TV-Z]{3}
    (?:[0-9A-F]{2}:){5}[0-9A-F]{2}
    [A-Z]{2}\d\d(?: \d{4}){4,5}`,
  String.raw`\b`,
  String.raw`\b`,
)

export function findCoordinates(claims: Claims): void {
  claims.addMatches('asset', claims.passage.plain, COORDINATES)
  claims.addMatches('asset', claims.passage.lower, CUED_DEGREES)
}

/** Numbers that the text itself calls a serial, an order, a batch or a file. */
export function findCuedCodes(claims: Claims): void {
  const { plain, lower } = claims.passage
  claims.addMatches('asset', plain, REGISTRATION)
  for (const match of lower.matchAll(CUED_CODE)) {
    const { start, end } = rangeOf(match)
    const code = lower.slice(start, end)
    const isCaseId = CASE_ID.test(code) || CASE_ID.test(match[0])
    if (isCaseId || DECIMAL_OR_DATE.test(code)) continue
    if (countDigits(code) < (match.groups?.serial ? 3 : 4)) continue
    const cueIsPrefix = /^(?:[a-z]+-|(?:ot|wo|po|sn|exp\.?) )$/.test(
      lower.slice(match.index, start),
    )
    claims.add({ kind: 'asset', start: cueIsPrefix ? match.index : start, end })
  }
}

/** Codes too long to be a tag or a size. */
export function findLongCodes(claims: Claims): void {
  const { plain, lower } = claims.passage
  for (const match of lower.matchAll(ANY_CODE)) {
    const { start, end } = rangeOf(match)
    if (!isLongCode(match[0])) continue
    const before = textBefore(plain, start, 14)
    if (NAMES_A_STANDARD.test(before) || IS_A_STANDARD.test(plain.slice(start, end))) continue
    const prefix = /^\d/.test(match[0]) ? /\b[A-Z]{2,3} $/.exec(before)?.[0] : undefined
    claims.add({ kind: 'asset', start: start - (prefix?.length ?? 0), end })
  }
}

function isLongCode(code: string) {
  const digits = countDigits(code)
  if (digits < 4 || COMMON_CODE.test(code) || CASE_ID.test(code)) return false
  if (code.startsWith('#')) return true
  if (/[a-z]/.test(code))
    return digits >= 5 || /^[a-z]{2,5}-\d+[-/]\d+$|^(?=.{8})(?:[a-z]+\d+){2}\w*$/.test(code)
  const isRound = /00\b/.test(code)
  return !isRound && /^\d{7,}$|^\d{2,4}-\d{5,}|^\d{4,}\/[12]\d$/.test(code)
}

import { anyOf } from '../words'
import { anyLine, countDigits, type Claims } from './span'

const DOMAIN = anyOf(`
  com net org edu gov gob int info biz io eu es cat mx cl ar pe co ec br pt uk au za ae sa il
  local lan corp internal example test`)
const AT = String.raw`(?:@| ?[[(](?:at|arroba)[\])] ?| arroba )`
const DOT = String.raw`(?:\.| punto | dot | ?[[(]dot[\])] ?)`
const ADDRESS = anyLine(String.raw`
  (?:\b(?:https?|s?ftp)://|\bwww\.|\\\\(?=\w)|\b[a-z]:\\)[^\s<>"|)\]]*[\w/]
  (?<![\w.+'-])\w[\w.+'-]{0,63}${AT}(?=\d*[a-z][a-z-])[\w-]+(?:${DOT}[\w-]+)*
  (?<![\w@])@[a-z][\w.]{2,}\w`)
const HOST = new RegExp(
  String.raw`(?<![\w.@-])(?:[a-z0-9][a-z0-9-]+\.){1,6}${DOMAIN}\b(?:/[^\s<>"|)]*[\w/])?`,
  'g',
)
const IP_ADDRESS = /(?<![\w.])(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}\d{1,3}(?::\d{2,5})?(?!\w|\.\d)/g
const GROUPS = '[0-9a-f]{1,4}(?::[0-9a-f]{1,4}){0,6}'
/** All eight groups, or `::` in place of some. An hour or an array has neither. */
const IPV6_ADDRESS = new RegExp(
  String.raw`(?<![\w:])(?:(?:[0-9a-f]{1,4}:){7}[0-9a-f]{1,4}|(?=[0-9a-f]{4}:)${GROUPS}::(?:${GROUPS})?)(?:%\w+|/\d{1,3})?(?!\w|:\w)`,
  'g',
)

const PHONE_CUE = anyOf(String.raw`
  tel telf tlf tfno tfn telefono fono movil celular cel whatsapp fax phone ph\. mobile mob cell call
  llamar llamad llamame llame llamen guardia contacto contact avisos? urgencias wasap`)
const NUMBER_ENDS = String.raw`(?!\w|[.,/]\d)`
const INTERNATIONAL_PHONE = new RegExp(
  String.raw`(?<![\w+])(?:\(\+(?=\d{1,3}\))|\+|00(?=[1-9]\d ))\d[\d ().-]{6,18}\d${NUMBER_ENDS}`,
  'g',
)
const CUED_PHONE = new RegExp(
  String.raw`\b${PHONE_CUE}(?![a-z])[^\d\n|]{0,24}?(?<it>\(?\d[\d ().-]{4,18}\d)${NUMBER_ENDS}`,
  'g',
)
const NATIONAL_PHONE = anyLine(
  String.raw`
    [6-9]\d\d(?:[ .-]| - )\d\d[ .-]\d\d[ .-]\d\d
    [6-9]\d\d(?: ?[-/] ?| )?\d{3}[ -]?\d{3}
    [89]\d[ -]\d{7}
    9\d \d{3} \d\d \d\d
    (?:1-)?\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}
    \(?0\d{1,4}\)? \d{3,4} ?\d{3,4}
    \(?\d{1,2}\)? \d{4}[ -]\d{4}
    (?:ext|extension|interno)\.? ?\d{3,5}`,
  String.raw`(?<![\w.,/-])`,
  NUMBER_ENDS,
)

export function findNetworkAddresses(claims: Claims): void {
  claims.addMatches('contact', claims.passage.lower, ADDRESS)
  claims.addMatches('contact', claims.passage.plain, HOST)
  claims.addMatches('contact', claims.passage.lower, IPV6_ADDRESS)
}

/** These may be only numbers, so they wait until readings and dates are taken. */
export function findContactNumbers(claims: Claims): void {
  const { lower } = claims.passage
  claims.addMatches('contact', lower, IP_ADDRESS, (found) => !/\.000\b/.test(found))
  claims.addMatches('contact', lower, INTERNATIONAL_PHONE, (found) => isDialled(found, 9))
  claims.addMatches('contact', lower, CUED_PHONE, (found) => isDialled(found, 7))
  claims.addMatches('contact', lower, NATIONAL_PHONE)
}

function isDialled(number: string, leastDigits: number) {
  const digits = countDigits(number)
  return digits >= leastDigits && digits <= 15 && !/\. | - /.test(number)
}

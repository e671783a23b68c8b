import { anyOf } from '../words'
import { withDatesApart } from './date-fields'
import { rangeOf, textBefore, type Claims } from './span'

const UNIT = anyOf(String.raw`
  % ‰ [°º]\s?[cf] m?bar[ag]? psi[gad]? [km]pa atm mca [mµμunpk]?g/[a-z]+ [mµμu]?s/c?m [µμ]s
  pp[mbt] mg kg meq mmol ntu fnu ufc cfu rlu mv [kmg]wh? kva? hz rpm [µμunmck]m micras? microns?
  h?m[23²³] ft[2²]? m/[sh] m?l/[a-z]+ ml lmh gfd gp[mdh] mgd mld litros? lit(?:er|re)s? gal(?:lons)?
  metros? met(?:er|re)s? pulgadas? inch(?:es)? toneladas? tonnes? tons? t/[dh] min minut[oe]s?
  horas? hours? hrs? segundos? seconds? dias? days? semanas? weeks? meses months? anos years?
  veces times ciclos cycles euros? eur usd € \$ mils?`)
const NUMBER = String.raw`\d+(?:[.,]\d+| \d{3}(?!\d)){0,4}`
const TO = ' ?(?:[-–/]|a|to|y|and|→) ?'

const WITH_UNIT = new RegExp(
  String.raw`(?<![\w.,])(?:${NUMBER}${TO})?(?<it>${NUMBER} ?${UNIT})(?![a-z])`,
  'g',
)
// One-letter units count only in lower case: "3000 L" may be a model.
const WITH_LETTER = new RegExp(String.raw`(?<![\w.,-])${NUMBER} ?[mhdgl](?![\w'-])`, 'g')

const ROW_WITH_UNIT = new RegExp(String.raw`^\|[^|\n]*[ ([]${UNIT}[)\]]? *\|(?<it>.*)`, 'gm')
const NUMERIC_CELL = /(?<=^|\|)[^a-z|]+(?=\||$)/g

/** Reserves every number with a unit, so that no detector can take a reading for a name or date. */
export function reserveMeasurements(claims: Claims): void {
  const plain = withDatesApart(claims.passage.plain)
  const lower = withDatesApart(claims.passage.lower)
  for (const match of lower.matchAll(WITH_UNIT)) {
    const { start, end } = rangeOf(match)
    if (!isDoor(lower, start, end))
      claims.reserve({ start: isRange(lower, match.index, start) ? match.index : start, end })
  }
  for (const match of plain.matchAll(WITH_LETTER)) claims.reserve(rangeOf(match))
  // A table may give the unit once, beside the variable's name.
  for (const row of lower.matchAll(ROW_WITH_UNIT)) {
    const { start, end } = rangeOf(row)
    for (const { index, 0: cell } of lower.slice(start, end).matchAll(NUMERIC_CELL))
      if (!/\d\/\d+\/\d|\d-\d+-\d|\d\.\d\d?\.\d/.test(cell))
        claims.reserve({ start: start + index, end: start + index + cell.length })
  }
}

/** In "Calle Mayor 14, 3º C" there is no temperature. */
function isDoor(lower: string, start: number, end: number) {
  return (
    /^[1-9]º ?c$/.test(lower.slice(start, end)) && /\d[, -]+$/.test(textBefore(lower, start, 4))
  )
}

/** "1980 a 2020 µS/cm" is a range; in "Acme 3000 a 3,5 ppm" the first number is a model. */
function isRange(lower: string, first: number, second: number) {
  const before = textBefore(lower, first, 9)
  if (/[-/]$/.test(before)) return false
  const [from = 0, to = 0] = [first, second].map((at) =>
    parseFloat(lower.slice(at, at + 12).replace(/[., ](?=\d{3}(?!\d))/g, '')),
  )
  if (/(?:^|\b(?:entre|between)|\W) $/.test(before)) return true
  return (
    !/ (?:y|and) $/.test(lower.slice(first, second)) &&
    (from < to * 5 || /\b(?:de|from) $/.test(before))
  )
}

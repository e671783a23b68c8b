/** Each dimension with the unit in which all arithmetic is done. */
export const BASE_UNITS = {
  flow: 'm³/h',
  pressure: 'bar',
  conductivity: 'µS/cm',
  concentration: 'mg/L',
  temperature: '°C',
  flux: 'L/m²·h',
  area: 'm²',
  potential: 'mV',
  turbidity: 'NTU',
  percent: '%',
} as const
export type Dimension = keyof typeof BASE_UNITS

export interface Unit {
  dimension: Dimension
  /** The value in the base unit is `(value + offset) × factor`. */
  factor: number
  offset?: number
}

const US_GALLON = 0.003785411784
const SQUARE_FOOT = 0.09290304
const DAY = '(?:d[ií]a|day|d)'
const HOUR = '(?:hora|hr|h)'
const PER_AREA = '[·.*/ ]?'

// Matched against NFKC text, in which m³ is m3 and the micro sign is μ.
const SPELLINGS: [pattern: string, dimension: Dimension, factor: number, offset?: number][] = [
  [`l/\\(?(?:m2${PER_AREA}h|h${PER_AREA}m2)\\)?|lmh`, 'flux', 1],
  ['gfd', 'flux', (US_GALLON * 1000) / SQUARE_FOOT / 24],
  [`m3/${HOUR}`, 'flow', 1],
  [`m3/${DAY}`, 'flow', 1 / 24],
  [`l/${HOUR}`, 'flow', 0.001],
  ['m3[ _·.]?hr?(?:[-−]1)?|mch|cmh', 'flow', 1],
  ['m3[ _·.]?d(?:[-−]1)?', 'flow', 1 / 24],
  ['m3/s', 'flow', 3600],
  ['lph', 'flow', 0.001],
  ['l/min|lpm', 'flow', 0.06],
  ['l/s(?:eg|ec)?|lps', 'flow', 3.6],
  ['mld', 'flow', 1000 / 24],
  ['(?:us ?)?gpm|gal/min', 'flow', US_GALLON * 60],
  ['gpd', 'flow', US_GALLON / 24],
  ['mgd', 'flow', (US_GALLON * 1e6) / 24],
  ['bar(?:es|g|s)?', 'pressure', 1],
  ['mbar', 'pressure', 0.001],
  ['psi[gd]?', 'pressure', 0.0689476],
  ['kpa', 'pressure', 0.01],
  ['mpa', 'pressure', 10],
  ['kgf?/cm2', 'pressure', 0.980665],
  ['atm', 'pressure', 1.01325],
  ['mca|m\\.c\\.a\\.?', 'pressure', 0.0980665],
  ['(?:[μu]|micro)(?:s|mhos?)(?:[/_·]?cm(?:[-−]1)?)?', 'conductivity', 1],
  ['ms[/_]?cm|ds/m', 'conductivity', 1000],
  ['ms/m', 'conductivity', 10],
  ['mg[/_]?l|ppm', 'concentration', 1],
  ['g/l', 'concentration', 1000],
  ['[μu]g/l|ppb', 'concentration', 0.001],
  ['ng/l|pg/ml', 'concentration', 1e-6],
  // Spanish keyboards put the ordinal º, which NFKC turns into o, where ° is meant.
  ['(?:[°o]|deg) ?c', 'temperature', 1],
  ['(?:[°o]|deg) ?f', 'temperature', 5 / 9, -32],
  ['m2', 'area', 1],
  ['ft2|pies?2|sq\\.? ?ft', 'area', SQUARE_FOOT],
  ['mv', 'potential', 1],
  ['ntu|unt|fnu', 'turbidity', 1],
  ['%', 'percent', 1],
]

const ANY_UNIT = new RegExp(
  `^(?:${SPELLINGS.map(([pattern]) => `(${pattern})`).join('|')})(?![\\p{L}\\d/])`,
  'iu',
)
const LONGEST_SPELLING = 12

/** The unit with which a text starts, and what follows it. */
export function leadingUnit(text: string): { unit: Unit; rest: string } | undefined {
  const plain = text.trimStart().slice(0, LONGEST_SPELLING).normalize('NFKC')
  const match = ANY_UNIT.exec(plain)
  const spelling = match && SPELLINGS[match.slice(1).findIndex(Boolean)]
  if (!spelling) return undefined
  const [, dimension, factor, offset] = spelling
  return { unit: { dimension, factor, offset }, rest: text.trimStart().slice(match[0].length) }
}

export function toBaseUnit(value: number, unit: Unit | undefined): number {
  return unit ? (value + (unit.offset ?? 0)) * unit.factor : value
}

import { soluteNamed, type Solute } from '#core/io/intake/analysis'
import { columnsOf, type Grid } from '#core/io/intake/grid'
import type { NumberStyle } from '#core/io/intake/numerals'
import { leadingUnit } from '#core/io/intake/units'
import { isQuantity, readValue } from '#core/io/intake/values'
import { sumOf } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { MOLAR_MASS } from './chemistry/constants'
import { dimensionOf, readLabel, type Stream } from './labels'

/** Grams per mole, and charge. Alkalinity is counted as CaCO₃, silica as SiO₂ and boron as B. */
const IONS: Record<Solute, [mass: number, charge: number]> = {
  calcium: [MOLAR_MASS.Ca, 2],
  magnesium: [MOLAR_MASS.Mg, 2],
  sodium: [MOLAR_MASS.Na, 1],
  potassium: [MOLAR_MASS.K, 1],
  barium: [MOLAR_MASS.Ba, 2],
  strontium: [MOLAR_MASS.Sr, 2],
  ammonium: [18.039, 1],
  chloride: [MOLAR_MASS.Cl, -1],
  sulfate: [MOLAR_MASS.SO4, -2],
  bicarbonate: [MOLAR_MASS.HCO3, -1],
  carbonate: [60.009, -2],
  alkalinity: [MOLAR_MASS.alkalinity, -1],
  nitrate: [62.004, -1],
  fluoride: [18.998, -1],
  bromide: [79.904, -1],
  silica: [MOLAR_MASS.Si, 0],
  boron: [MOLAR_MASS.B, 0],
}
/** mg/L of CaCO₃ in a French and in a German degree. */
const DEGREES: [RegExp, number][] = [
  [/^([°o] ?(f|hf|fh)\b|grados? franc|french deg)/, 10],
  [/^[°o] ?dh?\b/, 17.848],
]
const AS = String.raw`\b(?:as|como|en|de|l|ppm) `
/** An ion may be given as one of its elements. */
const ELEMENTS: Partial<Record<Solute, [RegExp, number]>> = {
  nitrate: [new RegExp(`(${AS}|-|\\()n\\b|\\bn[-/]`), 14.007],
  ammonium: [new RegExp(`(${AS}|-|\\()n\\b|\\bn[-/]`), 14.007],
  sulfate: [new RegExp(`(${AS}|-|\\()s\\b`), 32.06],
  silica: [/^(?!.*sio2).*\b(si|silicio|silicon)\b/, 28.085],
}

const PROPERTIES = ['pH', 'temperature', 'tds', 'conductivity'] as const

/** One water of an analysis, in mg/L, °C and µS/cm. */
export interface Sample extends Partial<Record<(typeof PROPERTIES)[number], number>> {
  title: string
  stream: Stream
  solutes: Partial<Record<Solute, number>>
  /** The rows whose unit is missing or not known. */
  unread: { name: string; value: number }[]
}

/** A column is a sample. Rows that name another stream are a sample of their own. */
export function readSamples([header = [], ...rows]: Grid, style: NumberStyle): Sample[] {
  const columns = columnsOf(header)
  return columns.values.flatMap((column) => {
    const title = header[column] ?? ''
    const samples = new Map<Stream, Sample>()
    for (const cells of rows) {
      const [name = '', cell = ''] = [cells[0], cells[column]]
      const [, numeral = '', typed = ''] =
        /^((?:[^\p{L}°%]|(?<=\d)e(?=[-+]?\d))*)(.*)$/iu.exec(cell) ?? []
      const read = readValue(numeral, style)
      if (!isQuantity(read) || read.kind === 'above') continue
      const inColumn = columns.unit === undefined ? '' : cells[columns.unit]
      const unit =
        [typed, inColumn, ...[name, title, header[0]].map(unitIn)].find((it) => it?.trim()) ?? ''
      const stream = readLabel(`pH ${name}`).stream ?? readLabel(`pH ${title}`).stream ?? 'feed'
      const sample = samples.get(stream) ?? { title, stream, solutes: {}, unread: [] }
      // What is under the limit of detection adds nothing.
      if (add(sample, name, read.kind === 'below' ? 0 : read.value, unit.trim()))
        samples.set(stream, sample)
    }
    return [...samples.values()]
  })
}

function unitIn(title = '') {
  return /(?:[mµμu]?g|m?eq|[mµμu]?mol) ?\/ ?l.*|\bpp[mb]\b.*|[µμum]S\b.*|[°º].*/i.exec(
    title.replace(/25 ?[°º] ?C/i, ''),
  )?.[0]
}

function add(sample: Sample, name: string, value: number, unit: string) {
  const solute = soluteNamed(name)
  if (solute) {
    const amount = value && milligramsOf(solute, value, fold(unit), fold(name))
    if (amount === undefined) sample.unread.push({ name, value })
    else sample.solutes[solute] ??= amount
    return true
  }
  const measure = /^residuo seco|dissolved solids/.test(fold(name))
    ? 'tds'
    : readLabel(name).measure
  const property = PROPERTIES.find((one) => one === measure)
  if (!property) return false
  const { dimension, factor = 1, offset = 0 } = leadingUnit(unit)?.unit ?? {}
  if (property === 'pH') sample.pH ??= value
  else if (dimension === dimensionOf(property)) sample[property] ??= (value + offset) * factor
  return true
}

function milligramsOf(solute: Solute, value: number, unit: string, name: string) {
  const [mass, charge] = IONS[solute]
  const equivalent = mass / Math.abs(charge)
  const perCarbonate = equivalent / MOLAR_MASS.alkalinity
  const finite = (amount: number) => (Number.isFinite(amount) ? amount : undefined)
  const degree = DEGREES.find(([pattern]) => pattern.test(unit))
  if (degree) return finite(value * degree[1] * perCarbonate)
  if (/^(meq ?\/ ?l|mval|epm)/.test(unit)) return finite(value * equivalent)
  const [, prefix] = /^([mμu]?)mol ?\/ ?l/.exec(unit) ?? []
  if (prefix !== undefined) {
    const asCarbonate = solute === 'alkalinity' && /caco3/.test(unit + name) ? 2 : 1
    return value * mass * asCarbonate * (prefix === 'm' ? 1 : prefix ? 0.001 : 1000)
  }

  // "mg CaCO3/L" is "mg/L CaCO3".
  const plain = unit.replace(/^([mμu]?g) ?(?:de )?([a-z][\w-]*)? ?\/ ?(?:l|kg)\b/, '$1/l $2')
  const read = leadingUnit(plain)?.unit
  if (read?.dimension !== 'concentration') return undefined
  const [amount, words] = [value * read.factor, `${name} ${plain}`]
  if (
    /caco3|co3ca/.test(words) ||
    (/^dureza|hardness/.test(name) && !/\b(as|como) (ca|mg)\b/.test(words))
  )
    return finite(amount * perCarbonate)
  if (solute === 'alkalinity' && /hco3/.test(words)) return (amount * mass) / MOLAR_MASS.HCO3
  const [pattern, elementMass = mass] = ELEMENTS[solute] ?? []
  return pattern?.test(words) ? (amount * mass) / elementMass : amount
}

/** As CaCO₃: the laboratory's figure, or that of its bicarbonate and carbonate. */
export function alkalinityOf({ solutes }: Sample): number | undefined {
  if (solutes.alkalinity !== undefined || solutes.bicarbonate === undefined)
    return solutes.alkalinity
  return -chargeOf(solutes, ['bicarbonate', 'carbonate']) * MOLAR_MASS.alkalinity
}

function chargeOf(solutes: Sample['solutes'], counted: Solute[]) {
  return sumOf(counted, (solute) => ((solutes[solute] ?? 0) / IONS[solute][0]) * IONS[solute][1])
}

const MAJOR: Solute[] = ['calcium', 'magnesium', 'sodium', 'chloride', 'sulfate']
const CARBON: Solute[] = ['alkalinity', 'bicarbonate', 'carbonate']

/** Cations and anions in meq/L, and their weight in mg/L. Undefined if a major ion is missing. */
export function totalsOf(sample: Sample) {
  const { solutes, unread } = sample
  const majors = [alkalinityOf(sample), ...MAJOR.map((solute) => solutes[solute])]
  if (unread.length || majors.includes(undefined)) return undefined
  const others = (Object.keys(IONS) as Solute[]).filter((solute) => !CARBON.includes(solute))
  const alkalinity = (alkalinityOf(sample) ?? 0) / MOLAR_MASS.alkalinity
  return {
    cations: chargeOf(
      solutes,
      others.filter((solute) => IONS[solute][1] > 0),
    ),
    anions:
      alkalinity -
      chargeOf(
        solutes,
        others.filter((solute) => IONS[solute][1] < 0),
      ),
    solids: sumOf(others, (solute) => solutes[solute] ?? 0) + alkalinity * MOLAR_MASS.HCO3,
    bicarbonate: alkalinity * MOLAR_MASS.HCO3,
  }
}

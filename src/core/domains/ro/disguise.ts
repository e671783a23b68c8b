import { columnsOf, unitOfRow } from '#core/io/intake/grid'
import { EITHER_WAY, NUMERAL, readNumeral, type NumberStyle } from '#core/io/intake/numerals'
import { leadingUnit } from '#core/io/intake/units'
import { readMarkdownTable } from '#core/lib/formats/markdown-table'
import { fold } from '#core/lib/text/fold'
import type { Language } from '#core/lib/text/message'
import type { CaseNumbers, Resizing } from '#core/model/domain'
import type { Design } from './design'
import { readPlant } from './plant'

// Flows and membrane area grow or shrink together, so that flux, recovery and every balance hold.
// An element's area is a maker's standard: it is the number of vessels that changes.

const FACTORS = [
  1 / 2,
  3 / 5,
  2 / 3,
  7 / 10,
  3 / 4,
  4 / 5,
  6 / 5,
  5 / 4,
  4 / 3,
  7 / 5,
  3 / 2,
  8 / 5,
  2,
  3,
]
/** m². A smaller area is that of one element. */
const LEAST_TOTAL_AREA = 200

const NUMBER = new RegExp(String.raw`(?<![\p{L}\d.,])${NUMERAL}`, 'gu')
/** "250 m³/h", "380–420 m³/h", or "de 250 a 232 m³/h", before its unit. */
const RUN = new RegExp(
  String.raw`${NUMBER.source}(?:\s*(?:[-–—→±/]|->|a|y|to|and)\s*${NUMERAL})*`,
  'gu',
)
const ARRAY = /(?<![\d:+])[1-9]\d*(?:[:+](?:0|[1-9]\d*))+(?![\d+]| ?h\b)/g
const VESSELS = /^ (tubos|vainas|cajas|(pressure )?vessels)\b/i
const ELEMENTS = /^ (elementos|membranas|elements|membranes)\b/i
const PER_VESSEL =
  /^\s*(\/|(por|per|en cada|in each|cada) )(tubo|vaina|caja|elemento|membrana|vessel|element|membrane)/i
const ONE_VESSEL = /\b(tubo|vaina|vessel|elemento|element)\b/

function countsOf({ array = [], vessels, trains = 1, elementsPerVessel = 0 }: Design) {
  const ofVessels = [...array, ...(vessels ? [vessels, vessels * trains] : [])]
  return {
    ofVessels,
    ofElements: ofVessels.map((count) => count * elementsPerVessel).filter((it) => it > 8),
  }
}

const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6

export function resizingOf(numbers: CaseNumbers, language: Language): Resizing {
  const { design, style } = readPlant(numbers)
  const { ofVessels, ofElements } = countsOf(design)
  const valueOf = (numeral: string) => readNumeral(numeral, style)?.value ?? NaN
  // One stage is written "7:0".
  const isArray = (text: string) =>
    String(text.split(/[:+]/).map(Number).filter(Boolean)) === String(design.array)

  function inProse(text: string, factor: number) {
    const scale = (numerals: string) =>
      numerals.replace(NUMBER, (it) => scaled(it, factor, style, language))
    return text
      .replace(RUN, (run, at: number) => {
        const after = text.slice(at + run.length, at + run.length + 60)
        const values = (run.match(NUMBER) ?? []).map(valueOf)
        const last = values.at(-1) ?? NaN
        const { unit, rest = '' } = leadingUnit(after) ?? {}
        const isSize = unit
          ? !PER_VESSEL.test(rest) &&
            (unit.dimension === 'flow' ||
              (unit.dimension === 'area' && last * unit.factor >= LEAST_TOTAL_AREA))
          : !/[:+]$/.test(text.slice(0, at)) &&
            ((VESSELS.test(after) && ofVessels.includes(last)) ||
              (ELEMENTS.test(after) && ofElements.includes(last)))
        if (!isSize) return run
        // In "etapa 2 a 250 m³/h", the first number is no flow.
        const isAlike = (value: number) =>
          run.includes('±') || (value * 5 >= last && value <= last * 5)
        return run.replace(NUMBER, (numeral) =>
          !last || isAlike(valueOf(numeral)) ? scale(numeral) : numeral,
        )
      })
      .replace(ARRAY, (array) => (isArray(array) ? scale(array) : array))
  }

  function resize(text: string, factor: number) {
    let header: string[] | undefined
    const lines = text.split('\n').map((line) => {
      const [cells] = readMarkdownTable(line)
      header = cells && (header ?? cells)
      if (!cells || !header || header === cells) return inProse(line, factor)
      if (ONE_VESSEL.test(fold(cells[0] ?? '')) && /caudal|flujo|flow/i.test(cells[0] ?? ''))
        return line
      const columns = columnsOf(header)
      const isFlowRow = unitOfRow(cells, columns)?.dimension === 'flow'
      const first = line.trimStart().startsWith('|') ? 1 : 0
      const inCell = (cell: string, at: number) =>
        isFlowRow && at > first && at - first !== columns.part && !/[\p{L}%]/u.test(cell)
          ? cell.replace(NUMBER, (numeral) => scaled(numeral, factor, style, language))
          : inProse(cell, factor)
      return line
        .split(/(?<!\\)\|/)
        .map(inCell)
        .join('|')
    })
    return lines.join('\n')
  }

  return {
    factors: FACTORS.filter((factor) => ofVessels.every((count) => isWhole(count * factor))),
    resize,
  }
}

/** With the decimals that it had, or as many more as three figures take. */
function scaled(numeral: string, factor: number, style: NumberStyle, language: Language) {
  const read = readNumeral(numeral, style)
  if (!read?.value) return numeral
  const value = read.value * factor
  const typed = Math.round(-Math.log10(read.step))
  const needed = Math.max(typed, 2 - Math.floor(Math.log10(value)))
  const decimals = String(Number(value.toFixed(needed))).split('.')[1]?.length ?? 0
  const mark = typed ? numeral.at(-typed - 1) : (style.mark ?? (language === 'es' ? ',' : '.'))
  const digits = value.toFixed(Math.max(typed, decimals)).replace('.', mark ?? '.')
  const separator = /\d(\D)\d{3}(?!\d)/.exec(typed ? numeral.slice(0, -typed - 1) : numeral)?.[1]
  if (separator && style.mark)
    return digits.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, separator))
  return EITHER_WAY.test(digits) && !style.mark ? `${digits}0` : digits
}

import { fold } from '#core/lib/text/fold'
import { columnsOf, type Grid } from './grid'
import { holdsReadings } from './sheet-blocks'

/** What a header calls the column of names. */
export const NAME_COLUMN =
  /^(variables?|param\w*|magnitud|medida|senal|ion(es|s)?|analitos?|analytes?|determinacion|concepto|indicador)$/
/** Where or when a reading was taken, which a header says and a reading does not. */
const PLACE =
  /\b(alim(entacion)?|aporte|entrada|salida|permeado|rechazo|concentrado|salmuera|feed|inlet|outlet|permeate|concentrate|brine|reject|etapa|stage|paso|pass|tren|bastidor|train)\b/
/** Titles that say the same. "Diseño" and "Antes" may both be a baseline, but not the same one. */
const SYNONYMS = [
  /^(valor|value|(valor |lectura )?actual|current( value| reading)?|hoy|today|ahora|now)$/,
  /^((valor |linea )?(de )?(base|referencia)|(baseline|reference)( value)?)$/,
  /^(unidad(es)?|uds?\.?|units?)$/,
  /^(tendencia|trend)$/,
]

/** Whether a table's first row names its columns. */
export function hasHeader([first = [], ...rest]: Grid): boolean {
  if (first.length < 2 || rest.length === 0) return false
  if (isSurelyHeader(first)) return true
  if (holdsReadings(first)) return false
  const [name = '', ...titles] = first.map(fold)
  // "Olor | fuerte | normal" is a row of readings.
  const { baseline, trend, unit } = columnsOf(first.map((cell) => cell.replace(/^normal$/i, '')))
  return (
    [baseline, trend, unit].some((column) => column !== undefined) ||
    /^(|param.*|dato|fecha|date|dia|day|item|tag)$/.test(name) ||
    /^(valor|value|actual|current)/.test(titles[0] ?? '') ||
    titles.some((title) => SYNONYMS[0]?.test(title))
  )
}

/** Enough to tell a header in the middle of a table, or one whose titles start with a number. */
export function isSurelyHeader(row: string[]): boolean {
  const [name = '', ...titles] = row.map(fold)
  const filled = titles.filter(Boolean)
  const areTitles = (test: (title: string) => boolean) =>
    new Set(filled).size > 1 && filled.every(test)
  return (
    (NAME_COLUMN.test(name) && filled.length > 0) ||
    areTitles(isUsualTitle) ||
    areTitles((title) => PLACE.test(title) && title.split(' ').length <= 3)
  )
}

export function isUsualTitle(title: string): boolean {
  return SYNONYMS.some((pattern) => pattern.test(fold(title)))
}

/** The column of `header` for each title. One that it lacks is added to it, never taken by position. */
export function placesUnder(header: string[], titles: string[]): number[] {
  const taken = new Set<number>()
  const find = (test: (other: string) => boolean) =>
    header.findIndex((other, at) => at > 0 && !taken.has(at) && test(fold(other)))
  return titles.map((title, column) => {
    if (column === 0 && header.length) return 0
    const same = find((other) => other === fold(title))
    const synonyms = SYNONYMS.find((pattern) => pattern.test(fold(title)))
    const known = same < 0 && synonyms ? find((other) => synonyms.test(other)) : same
    const place = known < 0 ? header.push(title) - 1 : known
    taken.add(place)
    return place
  })
}

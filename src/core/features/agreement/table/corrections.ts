import { responseCommand as phrases, responsePhrases } from '#core/io/responses/responses.phrases'
import { tablePhrases } from '#core/lib/formats/rating-table.phrases'
import { foldId, foldName } from '#core/lib/text/fold'
import { Refusal } from '#core/lib/text/problem'
import { entriesOf, kindOf } from './entries'
import { FIELDS, guessMapping, type Field, type TableMapping } from './mapping'

/**
 * The guessed mapping, with what a person has said about some columns and raters. A column holds a
 * field, nothing, or the scores of the `human` or `judge` that its title names.
 */
export function correctedMapping(
  cells: string[][],
  corrections: [title: string, field: string][],
  judges: string[],
): TableMapping {
  const guess = guessMapping(
    cells,
    corrections.map(([title]) => title),
  )
  const titles = cells[guess.header] ?? []
  const said = new Map(corrections.map(([name, key]) => [columnNamed(titles, name), checked(key)]))
  const holding = (test: (key: string) => unknown) =>
    [...said].flatMap(([column, key]) => (test(key) ? column : []))
  const doubled = FIELDS.find(
    (field) => !['rater', 'score'].includes(field) && holding((key) => key === field).length > 1,
  )
  if (doubled) throw new Refusal(responsePhrases.twoColumns, { field: doubled })
  const columns: TableMapping['columns'] = Object.fromEntries([
    ...Object.entries(guess.columns).filter(([, column]) => !said.has(column)),
    ...[...said].flatMap(([column, key]) => (isField(key) ? [[key, column] as const] : [])),
  ])
  const named = holding((key) => key === 'rater')
  const kinded = holding(kindOf)
  const ofRaters = named.length > 1 || kinded.length ? [...kinded, ...named] : []
  const scores = [...ofRaters, ...holding((key) => key === 'score')].sort((a, b) => a - b)
  const isWide = ofRaters.length > 0 || scores.length > 1
  if (isWide) delete columns.score
  if (ofRaters.length) {
    delete columns.rater
    delete columns.rater_kind
  }
  const mapping = { ...guess, columns, scoreColumns: isWide ? scores : [] }
  const judging = holding((key) => kindOf(key) === 'judge').map((column) => titles[column] ?? '')
  return { ...mapping, judges: [...judging, ...ratersNamed(cells, mapping, judges)] }
}

function isField(key: string): key is Field {
  return FIELDS.some((field) => field === key)
}

function checked(key: string) {
  if (!key || isField(key) || /^(human[oa]?|judge|juez)$/.test(key)) return key
  const names = [...FIELDS, 'human', 'judge'].join(', ')
  throw new Refusal(phrases.noSuchField, { name: key, names })
}

function columnNamed(titles: string[], name: string) {
  const column = titles.includes(name)
    ? titles.indexOf(name)
    : titles.findIndex((title) => foldName(title) === foldName(name))
  if (column < 0) throw new Refusal(phrases.noSuchColumn, { name, names: titles.join(', ') })
  return column
}

/** Every spelling that the table has of each name. */
function ratersNamed(cells: string[][], mapping: TableMapping, names: string[]) {
  if (!names.length) return []
  const kinds = mapping.columns.rater_kind
  if (kinds !== undefined)
    throw new Refusal(tablePhrases.kindsInTable, { column: cells[mapping.header]?.[kinds] ?? '' })
  const raters = [...new Set(entriesOf(cells, mapping).map(({ rater }) => rater))]
  return names.flatMap((name) => {
    const found = raters.filter((rater) => foldId(rater) === foldId(name))
    if (found.length || !raters.length) return found
    throw new Refusal(tablePhrases.noSuchRater, { name, names: raters.slice(0, 20).join(', ') })
  })
}

import { foldToKey } from '#core/lib/text/fold'
import { loneObjectIn } from '../lone-object'
import { caseFinder, type Destination } from './cases'
import { fieldsOf, isOwnField, type Field, type Mapping } from './fields'
import type { ResponseTable } from './table'

const SAMPLED_ROWS = 20

/** By the columns' titles and, for the case and the whole reply, by what their first cells hold. */
export function guessMapping({ titles, rows }: ResponseTable, benchmark: Destination): Mapping {
  const fields = fieldsOf(benchmark.pack)
  const columns = titles.map(() => '')
  const free = () => [...columns.keys()].filter((column) => !columns[column])
  const isOpen = ({ key, repeats }: Field) => repeats || !columns.includes(key)
  const holding = (test: (cell: string) => unknown) =>
    free().find((column) =>
      rows.slice(0, SAMPLED_ROWS).some(({ cells }) => test(cells[column] ?? '')),
    )
  const assign = (column: number | undefined, key: string) => {
    if (column !== undefined && !columns.includes(key)) columns[column] = key
  }

  const isAnswer = (key: string) =>
    fields.some((field) => !isOwnField(field.key) && field.spellings.includes(key))
  const isReply = (cell: string) => {
    const found = loneObjectIn(cell)
    return !found.failure && Object.keys(found.value).map(foldToKey).some(isAnswer)
  }
  assign(holding(isReply), 'reply')

  // `response.confidence` is a confidence, unless another column is plainly one.
  const lastStep = (title: string) => title.slice(title.lastIndexOf('.') + 1)
  for (const keys of [titles.map(foldToKey), titles.map((title) => foldToKey(lastStep(title)))])
    for (const { key, spellings } of fields)
      for (const spelling of spellings)
        assign(
          free().find((column) => keys[column] === spelling),
          key,
        )

  const findCases = caseFinder(benchmark)
  assign(
    holding((cell) => findCases(cell).length),
    'case_id',
  )

  if (!columns.includes('reply'))
    for (const column of free())
      columns[column] = looselyNamed(titles[column] ?? '', fields.filter(isOpen))
  return { columns: withFirstParts(columns, fields), given: {}, confidenceAsShare: false }
}

/** "Señal 2" for "Señales clave": the one field of the answer whose name has all the title's words. */
function looselyNamed(title: string, fields: Field[]) {
  const words = stemsOf(foldToKey(title))
  const named = fields.filter(
    ({ key, spellings }) =>
      words.length > 0 &&
      !isOwnField(key) &&
      spellings.some((spelling) => words.every((word) => stemsOf(spelling).includes(word))),
  )
  const isNumbered = /\d/.test(title)
  const possible = named.filter(({ repeats }) => repeats || !isNumbered)
  const wholes = possible.filter(({ key }) => !key.includes('.'))
  const [only, other] = wholes.length ? wholes : possible
  return only && !other ? only.key : ''
}

function stemsOf(key: string) {
  return key
    .split(/[_\d]+/)
    .filter((word) => !/^(del?|la|el|of|the|)$/.test(word))
    .map((word) => word.replace(/e?s?$/, ''))
}

/** Beside "A favor 1" and "En contra 1", "Alternativa 1" holds the part that they leave. */
function withFirstParts(columns: string[], fields: Field[]) {
  return columns.map((key) => {
    const [first, ...others] = fields.filter((field) => field.key.startsWith(`${key}.`))
    const isLeft =
      first && !columns.includes(first.key) && others.some((part) => columns.includes(part.key))
    return isLeft ? first.key : key
  })
}

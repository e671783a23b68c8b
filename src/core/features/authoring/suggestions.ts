import { columnsOf, unitOfRow, type CellPlace, type Grid } from '#core/io/intake/grid'
import { NUMERAL } from '#core/io/intake/numerals'
import { oncePerObject } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import { LANGUAGES, type Language } from '#core/lib/text/message'
import type { Domain } from '#core/model/domain'
import type { Variable } from '#core/model/pack-parts.schema'

const MOST = 6
const BARE_NUMBER = new RegExp(
  String.raw`^([-+−<>≤≥~≈ ]*${NUMERAL}(?: ?[-–] ?${NUMERAL})?) ?(\D\S*)?$`,
)

/** Whole texts that a cell could take: a variable's name, or its number with a usual unit. */
export function suggestionsAt(
  domain: Domain,
  grid: Grid,
  { row, column }: CellPlace,
  variables: Variable[],
  language: Language,
): string[] {
  const cells = grid[row]
  const typed = cells?.[column]?.trim()
  if (row === 0 || !cells || typed === undefined) return []
  const options =
    column === 0
      ? namesFor(typed, missingFrom(domain, grid.toSpliced(row, 1), variables), language)
      : unitsFor(domain, grid, cells, column, variables)
  return options.includes(typed) ? [] : options.slice(0, MOST)
}

/** The variables that no row names yet, in any wording that the checks would recognise. */
export function missingFrom(domain: Domain, grid: Grid, variables: Variable[]): Variable[] {
  const present = new Set(grid.slice(1).map(([name = '']) => domain.readName(name).identity))
  return variables.filter(
    (variable) => !identitiesIn(domain)(variable).some((identity) => present.has(identity)),
  )
}

function namesFor(typed: string, variables: Variable[], language: Language) {
  const spelled = (text: string) => fold(text).replace('δ', 'd').split(' ')
  const starts = spelled(typed)
  return variables
    .map(({ name }) => name[language])
    .filter(
      (name) =>
        typed && starts.every((start) => spelled(name).some((word) => word.startsWith(start))),
    )
}

function unitsFor(
  domain: Domain,
  grid: Grid,
  cells: string[],
  column: number,
  variables: Variable[],
) {
  const columns = columnsOf(grid[0] ?? [])
  const [, number, begun = ''] = BARE_NUMBER.exec(cells[column]?.trim() ?? '') ?? []
  if (!number || !columns.values.includes(column) || unitOfRow(cells, columns)) return []
  const name = cells[0] ?? ''
  const { measure } = domain.readName(name)
  const variable =
    variables.find((one) => identitiesIn(domain)(one).includes(domain.readName(name).identity)) ??
    variables.find((one) => measure && domain.readName(one.name.en).measure === measure)
  const inRow = columns.values.flatMap(
    (other) => (other !== column && BARE_NUMBER.exec(cells[other] ?? '')?.[2]) || [],
  )
  const spelled = (unit: string) =>
    unit.normalize('NFKC').toLowerCase().replace('μ', 'u').replace(/^[°o]/, '')
  return [...new Set([...inRow, ...(variable?.units ?? [])])]
    .filter(
      (unit) =>
        /^[\p{L}%°]/u.test(unit) &&
        spelled(unit).startsWith(spelled(begun)) &&
        !/^[.,]/.test(begun),
    )
    .map((unit) => `${number} ${unit}`)
}

const identitiesIn = oncePerObject((domain: Domain) =>
  oncePerObject(({ name }: Variable) =>
    LANGUAGES.map((language) => domain.readName(name[language]).identity),
  ),
)

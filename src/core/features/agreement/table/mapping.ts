import { countWhere } from '#core/lib/collections'
import { foldName } from '#core/lib/text/fold'

/** What a column can hold, with the names by which it is recognised, the contract's first. */
const NAMES = {
  item: 'item item_id response response_id respuesta elemento id id_de_respuesta id_respuesta',
  rater:
    'rater rater_id reviewer annotator evaluador revisor calificador reviewer_id anotador evaluadora revisora',
  rater_kind:
    'rater_kind rater_type kind tipo_de_evaluador tipo tipo_evaluador tipo_de_revisor clase_de_evaluador',
  criterion: 'criterion criteria criterio',
  score: 'score rating puntuacion calificacion nota puntaje puntos valoracion',
  subject: 'subject subject_id model modelo sujeto',
  case: 'case case_id caso id_del_caso id_caso',
  family: 'family familia',
}

export type Field = keyof typeof NAMES
export const FIELDS = Object.keys(NAMES) as Field[]
const REQUIRED_FIELDS: Field[] = ['item', 'rater', 'rater_kind', 'criterion', 'score']

/** Rows and columns count from 0. */
export interface TableMapping {
  header: number
  columns: Partial<Record<Field, number>>
  /** With no `score` column: one column per criterion or, with no `rater` column, per rater. */
  scoreColumns: number[]
  /** With no `rater_kind` column: the raters that are judges. */
  judges: string[]
}

const HEADER_WITHIN = 30

/** `titles` are some that the header is known to have. */
export function guessMapping(cells: string[][], titles: string[] = []): TableMapping {
  const top = Math.max(
    0,
    cells.findIndex((row) => row.some(Boolean)),
  )
  const guesses = cells.slice(top, top + HEADER_WITHIN).map((row, at) => {
    const names = row.map(foldName)
    // "Puntuación (1-5)"
    const bare = row.map((title) => foldName(title.replace(/[([].*/, '')))
    const found = FIELDS.flatMap((field) => {
      const known = NAMES[field].split(' ').map(foldName)
      const columns = [names, bare].flatMap((spelt) => known.map((name) => spelt.indexOf(name)))
      const column = columns.find((index) => index >= 0)
      // "Score (Ana)" beside "Score (Luis)" is a column per rater, which a person must map.
      const isOneOfMany =
        column !== undefined &&
        names[column] !== bare[column] &&
        bare.lastIndexOf(bare[column] ?? '') > column
      return column === undefined || isOneOfMany ? [] : [[field, column] as const]
    })
    const known = found.length + countWhere(titles, (title) => names.includes(foldName(title)))
    return { header: top + at, found, known, filled: names.filter(Boolean).length }
  })
  const [best] = guesses.sort((a, b) => b.known - a.known || b.filled - a.filled)
  const columns = Object.fromEntries(best?.found ?? [])
  return { header: best?.header ?? 0, columns, scoreColumns: [], judges: [] }
}

/** Whether the mapping says where each score, its item and its rater are. */
export function isUsable({ columns, scoreColumns }: TableMapping): boolean {
  if (columns.item === undefined) return false
  return columns.score === undefined ? scoreColumns.length > 0 : columns.rater !== undefined
}

/** What a table lacks, to be read with nobody there to say which column is which. */
export function missingFields({ columns }: TableMapping): Field[] {
  return REQUIRED_FIELDS.filter((field) => !(field in columns))
}

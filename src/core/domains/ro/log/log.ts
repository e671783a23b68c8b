import { isAnalysisOf } from '#core/io/intake/analysis'
import { countWhere, groupBy, sumOf } from '#core/lib/collections'
import { LIMITS } from '#core/lib/formats/limits'
import { fold } from '#core/lib/text/fold'
import { Refusal, type Problem } from '#core/lib/text/problem'
import type { DayOrder } from '#core/lib/text/timestamps'
import type { ColumnRole, LogFormat } from '#core/model/log-settings.schema'
import { equipmentIn, type Equipment } from './headings'
import { logPhrases as phrases } from './log.phrases'
import { Notes } from './read/notes'
import { sectionsOf } from './read/sections'
import type { Sheet } from './read/sheet'
import { tablesOf, type TypedColumn, type TypedTable } from './read/tables'
import type { Grain } from './read/times'
import { proposeRoles } from './roles'

export interface LogColumn extends TypedColumn {
  /** The same for its namesakes on other sheets, and in the plant's next file. */
  id: string
  proposed: ColumnRole
  /** What the proposal had to guess. */
  doubt?: 'variable' | 'unit'
}

export interface LogTable extends Omit<TypedTable, 'columns'> {
  train: string
  columns: LogColumn[]
}

/** A plant's log as it was typed, with a proposal of what each column holds. */
export interface Log {
  tables: LogTable[]
  grain: Grain
  problems: Problem[]
  /** Set where the dates would also do in the other order. */
  assumedOrder?: DayOrder
  isMarkUnclear: boolean
}

/** Throws a `Refusal` if no sheet has dated numbers. */
export function readLog(name: string, sheets: Sheet[], format: LogFormat = {}): Log {
  const notes = new Notes()
  const typed = sheets
    .flatMap(sectionsOf)
    .flatMap((section) => tablesOf(section, format, notes))
    .filter(({ times }) => times.length > 0)
  const problems = notes.problems().map((problem) => ({ ...problem, file: name }))
  if (!typed.some(({ columns }) => columns.length > 0)) {
    const [first] = problems
    throw first?.place
      ? new Refusal(phrases.noRows, { name, place: first.place, why: first.message })
      : new Refusal(phrases.noTable, { name })
  }

  const equipment = equipmentOf(typed)
  const tables = typed.map((table, at): LogTable => {
    const { train, stage } = equipment[at] ?? { train: '', stage: 0 }
    const isAnalysis = isAnalysisOf(table.columns.map((column) => column.name))
    const roles = proposeRoles(table, { train, stage }, isAnalysis)
    const ids = table.columns.map(({ heading }) =>
      fold(`${train} ${stage || ''} ${table.about} ${heading}`),
    )
    const columns = table.columns.map((column, place) => {
      const namesakes = countWhere(ids.slice(0, place), (id) => id === ids[place])
      const id = `${isAnalysis ? '~' : ''}${ids[place]}${namesakes ? ` #${namesakes + 1}` : ''}`
      return { ...column, id, ...(roles[place] as (typeof roles)[number]) }
    })
    return { ...table, train, columns }
  })
  const columns = tables.flatMap((table) => table.columns)
  if (new Set(columns.map(({ id }) => id)).size > LIMITS.logColumns)
    throw new Refusal(phrases.tooManyColumns, { limit: LIMITS.logColumns })
  // A lone train needs no name.
  const named = new Set(columns.flatMap(({ proposed }) => proposed.train || []))
  if (named.size === 1 && ![...named].some(isLaterPass))
    for (const { proposed } of columns) proposed.train = ''

  const [largest] = tables.toSorted((a, b) => cellsIn(b) - cellsIn(a))
  const { order: assumedOrder, isMarkUnclear } = notes
  return { tables, grain: largest?.grain ?? 'day', problems, assumedOrder, isMarkUnclear }
}

export const isLaterPass = (train: string): boolean => /(^| )P\d$/.test(train)

const cellsIn = ({ times, columns }: LogTable) => times.length * columns.length

/** What a table's key column, its titles or its sheet's name say that it is about. */
function equipmentOf(tables: TypedTable[]): Equipment[] {
  const said = tables.map(({ about, titles }) => {
    const [own, ...above] = [about, ...titles].map(equipmentIn)
    // A title's "2 etapas" or "stage 1 and 2" is about the whole.
    const short = titles.filter((title) => title.length < 25).map(equipmentIn)
    const key = /^(bastidor|tren|train|linea|rack|skid)\b/.test(fold(about)) ? about : ''
    return {
      train: own?.train || key || (above.find(({ train }) => train)?.train ?? ''),
      stage: own?.stage || (short.find(({ stage }) => stage)?.stage ?? 0),
    }
  })
  const stages = new Set(said.map(({ stage }) => stage))
  if (stages.size === 1 && tables.every(({ about }) => !about))
    for (const one of said) one.stage = 0

  // The same columns over the same days are those of different trains, whatever they are called.
  const alike = groupBy(tables.keys(), (at) =>
    JSON.stringify([said[at], tables[at]?.columns.map(({ heading }) => fold(heading))]),
  )
  for (const places of alike.values()) {
    const group = places.flatMap((at) => tables[at] ?? [])
    if (group.length < 2 || !group[0]?.columns.length) continue
    const distinct = new Set(group.flatMap(({ times }) => [...new Set(times)])).size
    if (distinct > sumOf(group, ({ times }) => new Set(times).size) * 0.7) continue
    const names = group.map(({ about, sheet }) => about || sheet)
    const areDistinct = new Set(names).size === names.length
    places.forEach((at, turn) =>
      Object.assign(said[at] ?? {}, { train: areDistinct ? names[turn] : String(turn + 1) }),
    )
  }
  return said
}

export function roleOf({ id, proposed }: LogColumn, { roles = {} }: LogFormat): ColumnRole {
  return Object.hasOwn(roles, id) ? (roles[id] ?? proposed) : proposed
}

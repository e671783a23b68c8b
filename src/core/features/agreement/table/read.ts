import { filePhrases } from '#core/lib/formats/files.phrases'
import { LIMITS } from '#core/lib/formats/limits'
import { tablePhrases as phrases } from '#core/lib/formats/rating-table.phrases'
import { clashOfColumns } from '#core/lib/formats/table'
import { foldId } from '#core/lib/text/fold'
import { message, type Message } from '#core/lib/text/message'
import type { Problem } from '#core/lib/text/problem'
import { entriesOf, hasTooMany, kindOf, type Entry, type RaterKind } from './entries'
import { faultsOfCells } from './faulty-cells'
import type { TableMapping } from './mapping'
import { DETAILS, withOneSpelling } from './names'
import { isBlank, levelsBetween, scaleFor, wholeNumberOf, type Scales } from './scale'

export interface RatingTable {
  items: { key: string; subject?: string; case?: string; family?: string }[]
  raters: { id: string; kind: RaterKind }[]
  criteria: { key: string; scale: number[] }[]
  ratings: { item: string; rater: string; criterion: string; score: number }[]
}

const [MOST_RATERS, MOST_CRITERIA, MOST_PROBLEMS] = [300, 60, 20]

/** The first thing said about something, and on which line. */
type Said = Map<string, { value: string; line: number }>

/** A table with errors must not be analysed: leaving its bad rows out would change the figures. */
export function readRatingTable(
  cells: string[][],
  mapping: TableMapping,
  scales: Scales,
  file: string,
) {
  const table: RatingTable = { items: [], raters: [], criteria: [], ratings: [] }
  if (hasTooMany(cells, mapping)) {
    const reason = message(phrases.tooManyRatings, { limit: LIMITS.ratings })
    return { table, problems: [{ severity: 'error', file, message: reason } satisfies Problem] }
  }
  const twins = clashOfColumns(cells, mapping.header, Object.values(mapping.columns))
  if (twins) {
    const problem: Problem = { severity: 'error', file, place: twins.place, message: twins.reason }
    return { table, problems: [problem] }
  }
  const { entries, remarks } = withOneSpelling(entriesOf(cells, mapping))
  const items = new Map<string, RatingTable['items'][number]>()
  const criteria = new Set<string>()
  const [kinds, scores, details]: [Said, Said, Said] = [new Map(), new Map(), new Map()]
  let [unscored, repeated] = [0, 0]

  function take(entry: Entry): Message | undefined {
    const { item, rater, criterion, line } = entry
    const column = (['item', 'rater', 'rater_kind', 'criterion'] as const).find((at) => !entry[at])
    if (column) return isBlank(entry.score) ? undefined : message(phrases.blank, { column })
    const kind = kindOf(entry.rater_kind)
    if (!kind) return message(phrases.unknownKind, { found: entry.rater_kind })
    if (!kinds.has(rater)) table.raters.push({ id: rater, kind })
    const twoKinds = contradiction(kinds, rater, kind, line)
    if (twoKinds) return twoKinds

    const record = items.get(item) ?? { key: item }
    items.set(item, record)
    for (const detail of DETAILS.filter((field) => entry[field])) {
      record[detail] ??= entry[detail]
      const twoDetails = contradiction(details, `${item} · ${detail}`, entry[detail], line)
      if (twoDetails) return twoDetails
    }
    if (isBlank(entry.score)) return void unscored++

    const ends = scaleFor(scales, criterion)
    const isNew = !criteria.has(criterion)
    criteria.add(criterion)
    if (!ends) return isNew ? message(phrases.noScale, { criterion }) : undefined
    if (isNew) table.criteria.push({ key: criterion, scale: levelsBetween(ends) })
    const [score, [least, most]] = [wholeNumberOf(entry.score), ends]
    if (!(score >= least && score <= most))
      return message(phrases.offScale, { found: entry.score, least, most })

    const cell = `${item} · ${rater} · ${criterion}`
    if (scores.has(cell)) repeated++
    else table.ratings.push({ item, rater, criterion, score })
    return contradiction(scores, cell, String(score), line)
  }

  const inCells = faultsOfCells(cells, mapping)
  const faultyLines = new Set(inCells.map(({ line }) => line))
  const inEntries = entries.flatMap((entry) => {
    const fault = !faultyLines.has(entry.line) && take(entry)
    return fault ? { line: entry.line, fault } : []
  })
  const errors = [...inCells, ...inEntries]
    .sort((a, b) => a.line - b.line)
    .map(({ line, fault }): Problem => {
      return { severity: 'error', file, place: message(filePhrases.line, { line }), message: fault }
    })
  table.items = [...items.values()]
  const whole = (severity: Problem['severity']) => (text: Message | false) =>
    text ? [{ severity, file, message: text }] : []
  const hidden = errors.length - MOST_PROBLEMS
  const problems: Problem[] = errors.length
    ? [
        ...errors.slice(0, MOST_PROBLEMS),
        ...whole('error')(hidden > 0 && message(phrases.moreProblems, { count: hidden })),
      ]
    : [
        ...faultsOfWhole(table, scales).flatMap(whole('error')),
        ...remarks.slice(0, MOST_PROBLEMS).flatMap(whole('warning')),
        ...whole('warning')(unscored > 0 && message(phrases.unscored, { count: unscored })),
        ...whole('warning')(repeated > 0 && message(phrases.repeated, { count: repeated })),
      ]
  return { table, problems }
}

function contradiction(said: Said, what: string, found: string, line: number) {
  const before = said.get(what)
  if (!before) said.set(what, { value: found, line })
  return before && before.value !== found
    ? message(phrases.contradicts, { what, found, before: before.value, line: before.line })
    : undefined
}

function faultsOfWhole({ raters, criteria, ratings }: RatingTable, scales: Scales): Message[] {
  if (ratings.length === 0) return [phrases.empty]
  if (raters.length > MOST_RATERS || criteria.length > MOST_CRITERIA) {
    const limits = { mostRaters: MOST_RATERS, mostCriteria: MOST_CRITERIA }
    return [
      message(phrases.tooWide, { raters: raters.length, criteria: criteria.length, ...limits }),
    ]
  }
  return [...scales.own.keys()]
    .filter((criterion) => !criteria.some(({ key }) => foldId(key) === foldId(criterion)))
    .map((criterion) => message(phrases.unusedScale, { criterion }))
}

import { isRecord } from '#core/lib/collections'
import { parseJson, parseYaml, Unreadable } from '#core/lib/formats/structured'
import { foldToKey } from '#core/lib/text/fold'
import type { Message } from '#core/lib/text/message'
import type { Criterion } from '#core/model/pack.schema'
import { loneObjectIn } from '../lone-object'
import { spellingsOf } from './fields'
import { responsePhrases as phrases } from './responses.phrases'

// From what cells hold to the fields of an answer. The checks come after, so nothing is made up here.

const BULLET = /^(?:[-*•·–]|\d{1,2}[.)])\s+/

/** A cell that cannot be read. `field` is the key of what its column holds. */
export class BadCell extends Error {
  constructor(
    readonly field: string,
    readonly reason: Message,
  ) {
    super(reason.code)
  }
}

/** The object in a model's whole reply, by `foldToKey` of its names. */
export function readReply(text: string): Map<string, unknown> {
  const found = loneObjectIn(text)
  const kind = found.failure?.kind
  if (kind === 'conflicting') throw new BadCell('reply', phrases.twoAnswers)
  if (kind === 'cut') throw new BadCell('reply', phrases.replyCut)
  const value = found.failure ? structureIn(text) : found.value
  if (!isRecord(value)) throw new BadCell('reply', phrases.notAReply)
  const reply = new Map(Object.entries(value).map(([name, field]) => [foldToKey(name), field]))
  if (reply.size < Object.keys(value).length) throw new BadCell('reply', phrases.twoAnswers)
  return reply
}

/** `cellsOf` gives the cells of the columns that hold a field, in their order. */
export function answerInCells(criterion: Criterion, cellsOf: (field: string) => string[]): unknown {
  const cells = cellsOf(criterion.key).filter((cell) => cell.trim())
  if (criterion.answer === 'text') return cells[0]
  const entries =
    criterion.answer === 'list'
      ? cells.flatMap((cell) => listIn(criterion, cell) ?? linesOf(cell))
      : [
          ...cells.flatMap((cell) => listIn(criterion, cell) ?? groupsIn(criterion, cell)),
          ...groupsInColumns(criterion, cellsOf),
        ]
  return entries.length ? entries : undefined
}

/** A group's parts under the pack's keys. `leftOut` gets the names of any others. */
export function withPartKeys({ parts }: Criterion, value: unknown, leftOut: Set<string>): unknown {
  if (!parts || !Array.isArray(value)) return value
  return value.map((group: unknown) => {
    if (!isRecord(group)) return group
    const known = Object.entries(group).flatMap(([name, text]) => {
      const key = partNamed(parts, name)
      if (!key) leftOut.add(name)
      return key ? [[key, text] as const] : []
    })
    const given = new Map(known)
    return Object.fromEntries(parts.map(({ key }) => [key, given.get(key)]))
  })
}

function partNamed(parts: NonNullable<Criterion['parts']>, name: string) {
  const spelling = foldToKey(name).replace(/_?\d{1,2}$/, '')
  return parts.find((part) => spellingsOf(part).includes(spelling))?.key
}

function listIn({ key }: Criterion, cell: string): unknown[] | undefined {
  if (!/^\s*(\[\s*["'{\]]|\{\s*["']|```)/.test(cell)) return undefined
  const value = structureIn(cell)
  if (value === undefined) throw new BadCell(key, phrases.notAList)
  return [value].flat()
}

/** JSON, or a list as Python prints it. Without escapes, YAML reads that the same. */
function structureIn(text: string): unknown {
  const isPython = /^\s*[[{]\s*\{?\s*'/.test(text) && !text.includes('\\')
  try {
    return isPython ? parseYaml(text) : parseJson(text)
  } catch (error) {
    if (error instanceof Unreadable) return undefined
    throw error
  }
}

function linesOf(cell: string) {
  const lines = cell
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  if (!BULLET.test(lines[0] ?? '')) return lines
  // Among bullets, a line without one goes on from the last.
  const entries: string[] = []
  for (const line of lines)
    entries.push(BULLET.test(line) ? line.replace(BULLET, '') : `${entries.pop()}\n${line}`)
  return entries
}

/** A line for each group, with `|` between its parts; or a line for each part, after its name. */
function groupsIn({ key, parts = [] }: Criterion, cell: string) {
  const groups: Record<string, string>[] = []
  for (const line of linesOf(cell).flatMap((entry) => entry.split('\n'))) {
    const [, label = '', text = ''] = /^([^:|]{1,40}):(.*)$/.exec(line) ?? []
    const part = partNamed(parts, label)
    const pieces = line.split('|').map((piece) => piece.trim())
    const last = groups.at(-1)
    if (pieces.length === parts.length && !part)
      groups.push(Object.fromEntries(parts.map((one, at) => [one.key, pieces[at] ?? ''])))
    else if (!part) throw new BadCell(key, phrases.notGroups)
    else if (last && !Object.hasOwn(last, part)) last[part] = text.trim()
    else groups.push({ [part]: text.trim() })
  }
  return groups
}

/** The first column of each part makes the first group, and so on. */
function groupsInColumns({ key, parts = [] }: Criterion, cellsOf: (field: string) => string[]) {
  const columns = parts.map((part) => cellsOf(`${key}.${part.key}`))
  const count = Math.max(0, ...columns.map(({ length }) => length))
  return Array.from({ length: count }, (_, group) =>
    Object.fromEntries(parts.map((part, at) => [part.key, columns[at]?.[group] ?? ''])),
  ).filter((group) => Object.values(group).some(Boolean))
}

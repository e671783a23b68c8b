import { responsePhrases } from '#core/io/responses/responses.phrases'
import { cellName, isCellError } from '#core/lib/formats/cell-errors'
import { LIMITS } from '#core/lib/formats/limits'
import { tablePhrases } from '#core/lib/formats/rating-table.phrases'
import { sheetsIn } from '#core/lib/formats/sheets'
import { tryCells } from '#core/lib/formats/table'
import { isZip } from '#core/lib/formats/zip-reader'
import { cleanText } from '#core/lib/text/decode'
import { foldToKey } from '#core/lib/text/fold'
import { message, type Message } from '#core/lib/text/message'
import { Refusal, type Problem } from '#core/lib/text/problem'
import { namesOf } from '#core/model/glossary'
import {
  IDENTIFIER_KINDS,
  type GlossaryEntry,
  type IdentifierKind,
} from '#core/model/privacy.schema'
import { kindPhrases } from './anonymize.phrases'
import { PRODUCT_CATEGORIES } from './categories'
import { checkedEntry, type GlossaryRow } from './glossary'
import { glossaryFilePhrases as phrases } from './glossary-file.phrases'
import { tightKeyOf } from './words'

const TITLES = {
  term: /^(nombres?|names?|terminos?|terms?)$/,
  kind: /^(que_es|tipo|clase|kind|type|what_it_is)$/,
  aliases: /^(otros_nombres|alias(es)?|apodos?|siglas|other_names|nicknames?)(_?\d+)?$/,
  category: /^(sustituir_por|categoria|category|replace_with)$/,
}
type Column = keyof typeof TITLES

const OTHER_WORDS: Partial<Record<IdentifierKind, string>> = {
  plant: 'instalacion desaladora',
  place: 'municipio localidad town',
  organisation: 'organization organizacion empresa cliente proveedor company client supplier',
  product: 'producto reactivo reagent',
  contact: 'contacto',
}
const HEADER_WITHIN = 30

/** One line of a glossary file, as typed. */
export type GlossaryLine = Record<Column, string> & { row: number; fault?: Message }

export interface GlossaryPlan {
  /** What to save. An entry with a key gains other names. */
  entries: (GlossaryEntry & { key?: string })[]
  same: number
  problems: Problem[]
}

/** Every sheet's table under its column titles; or, with no titles, a name on each line. */
export async function readGlossaryFile(bytes: Uint8Array, name: string): Promise<GlossaryLine[]> {
  const sheets = await sheetsIn(bytes, name, (text) => {
    const { cells, fault } = tryCells(text)
    // A plain list is read line by line below, whatever quotes its names have.
    if (fault && isTable(cells)) throw fault
    return cells
  })
  const lines = sheets.flatMap(({ cells }) => {
    const header = headerOf(cells)
    const [first = []] = cells.filter((row) => row.some(Boolean))
    if (header < 0 && first.some((cell) => TITLES.kind.test(foldToKey(cell))))
      throw new Refusal(phrases.noNames)
    // In a plain list, the comma of "Aguas del Sur, S.A." parts nothing.
    if (isTable(cells) || isZip(bytes)) return linesOf(cells)
    return linesOf(
      cleanText(bytes)
        .split('\n')
        .map((line) => line.replace(/^\s*"?(sep=.)?|"\s*$/gi, '').split(/[;\t]/)),
    )
  })
  if (lines.length > LIMITS.glossaryNames)
    throw new Refusal(phrases.tooMany, { limit: LIMITS.glossaryNames })
  if (!lines.length) throw new Refusal(phrases.empty)
  return lines
}

function isTable(cells: string[][]) {
  const titles = cells[headerOf(cells)]?.filter(Boolean) ?? []
  return titles.length > 1 || cells.some((row) => kindNamed(row[1] ?? ''))
}

function headerOf(cells: string[][]) {
  return cells
    .slice(0, HEADER_WITHIN)
    .findIndex((row) => row.some((cell) => TITLES.term.test(foldToKey(cell))))
}

function linesOf(cells: string[][]): GlossaryLine[] {
  const header = headerOf(cells)
  const titles = cells[header]?.map(foldToKey)
  return cells.slice(header + 1).flatMap((row, at) => {
    if (!row.some((cell) => cell.trim())) return []
    const kindAt = kindNamed(row[1] ?? '') ? 1 : -1
    const under = (column: Column) =>
      row.filter((_, index) =>
        titles
          ? TITLES[column].test(titles[index] ?? '')
          : column === (index === 0 ? 'term' : index === kindAt ? 'kind' : 'aliases'),
      )
    const [term = '', kind = '', category = ''] = (['term', 'kind', 'category'] as const).map(
      (column) => under(column)[0]?.trim(),
    )
    const aliases = under('aliases').filter((cell) => !isCellError(cell))
    const line = { row: header + at + 2, term, kind, category, aliases: aliases.join('\n') }
    const found = [term, ...under('aliases')].find(isCellError)
    if (!found) return line
    const cell = cellName(line.row - 1, row.indexOf(found))
    return { ...line, fault: message(tablePhrases.cellError, { cell, found: found.slice(0, 40) }) }
  })
}

function kindNamed(text: string) {
  const word = foldToKey(text)
  return IDENTIFIER_KINDS.find((kind) =>
    [
      kind,
      kindPhrases[kind].es,
      kindPhrases[kind].en,
      ...(OTHER_WORDS[kind]?.split(' ') ?? []),
    ].some((name) => foldToKey(name) === word),
  )
}

function categoryNamed(text: string) {
  const spellings = Object.entries(PRODUCT_CATEGORIES).map(([key, { es, en }]) => [key, es, en])
  return spellings.find((names) => names.some((name) => foldToKey(name) === foldToKey(text)))?.[0]
}

/** A name that is held keeps what it is, and gains the file's other names. */
export function planGlossary(
  lines: GlossaryLine[],
  held: GlossaryRow[],
  otherwise: IdentifierKind,
): GlossaryPlan {
  type Entry = GlossaryPlan['entries'][number]
  const holders = new Map<string, Entry>()
  const index = (entry: Entry) =>
    namesOf(entry).forEach((name) => holders.set(tightKeyOf(name), entry))
  for (const row of held) index({ ...row })
  const changed = new Set<Entry>()
  const problems: Problem[] = []
  let same = 0

  for (const line of lines) {
    const place = message(responsePhrases.row, { row: line.row })
    // The row's other names are still worth hiding.
    if (line.fault) problems.push({ severity: 'error', place, message: line.fault })
    if (isCellError(line.term)) continue
    const kind = kindNamed(line.kind) ?? (categoryNamed(line.kind) ? 'product' : undefined)
    const aliases = line.aliases.split(/[\n;,|·]/).filter((alias) => alias.trim())
    const holder = holders.get(tightKeyOf(line.term))
    const isNew = (name: string) => !holder || holders.get(tightKeyOf(name)) !== holder
    if (holder && !aliases.some(isNew)) {
      same++
      continue
    }
    const wanted = holder
      ? { ...holder, aliases: [...(holder.aliases ?? []), ...aliases.filter(isNew)] }
      : {
          term: line.term,
          kind: kind ?? otherwise,
          aliases,
          category: categoryNamed(line.category || line.kind),
        }
    const others = aliases.filter(isNew).flatMap((name) => holders.get(tightKeyOf(name)) ?? [])
    try {
      const entry = Object.assign(holder ?? {}, checkedEntry(wanted, others))
      index(entry)
      changed.add(entry)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problems.push({ severity: 'error', place, message: error.reason })
      continue
    }
    // Hiding a name under the wrong label is better than not hiding it.
    if (!holder && line.kind && !kind) {
      const params = { found: line.kind.slice(0, 40), kind: kindPhrases[otherwise] }
      problems.push({ severity: 'warning', place, message: message(phrases.unknownKind, params) })
    }
  }
  return { entries: [...changed], same, problems }
}

import type { Block, Table } from '#core/features/agreement/view/document'
import { fieldPhrases } from '#core/features/authoring/case-fields.phrases'
import { fieldLabel } from '#core/features/authoring/fields'
import { isRecord } from '#core/lib/collections'
import { readMarkdownTable } from '#core/lib/formats/markdown-table'
import { parseJson, parseYaml } from '#core/lib/formats/structured'
import { tryCells } from '#core/lib/formats/table'
import { LOCALES, say, type Language, type Localized } from '#core/lib/text/message'
import { formatNumber } from '#core/lib/text/numbers'
import { sectionNamed } from '#core/model/case-file'
import type { RubricPack } from '#core/model/pack.schema'
import { columnNames, fieldNames, readablePhrases as phrases, valueNames } from '../preview.phrases'

const MOST_ROWS = 100
const FOR_PROGRAMS = /^(?:harness\/|system\/schemas\/|osmark\/|agreement\/report\.json)/
/** They only group other fields, whose own names say enough. */
const WRAPPERS = ['criterion_scores', 'response_ref', 'subjects', 'judges', 'versions', 'details']

/**
 * A file of a release, laid out for a person. It is made from the file's own text, and a field that
 * has no name here goes by its key, so nothing that is published can be hidden by the layout.
 */
export function readableFile(
  path: string,
  text: string,
  pack: RubricPack,
  language: Language,
): Block[] {
  if (FOR_PROGRAMS.test(path)) return [{ kind: 'text', text: say(phrases.forPrograms, language) }]
  if (path.endsWith('.csv')) return [csvTable(text, pack, language)]
  if (!/\.(?:json|yaml)$/.test(path)) return proseOf(text, pack, language)
  const value = path.endsWith('.json') ? parseJson(text) : parseYaml(text)
  return [readableFields(value, pack, language)]
}

export function readableFields(value: unknown, pack: RubricPack, language: Language): Table {
  const head = [say(phrases.field, language), say(phrases.content, language)]
  return tableOf([head, ...fieldsOf(value, pack, language)], language)
}

function csvTable(text: string, { criteria }: RubricPack, language: Language): Table {
  const [head = [], ...rows] = tryCells(text.trim()).cells
  const names = new Map<string, Localized>([
    ...Object.entries({ ...fieldPhrases, ...fieldNames, ...columnNames }),
    ...criteria.map(({ key, name }) => [key, name] as const),
  ])
  function titleOf(column: string) {
    // A pair of raters has each measure twice: `total_a` and `total_b`.
    const [, measure = '', side = ''] = /^(.*)_([ab])$/.exec(column) ?? []
    const paired = names.get(measure)?.[language]
    return names.get(column)?.[language] ?? (paired ? `${paired} ${side.toUpperCase()}` : column)
  }
  return tableOf([head.map(titleOf), ...rows], language, MOST_ROWS)
}

function tableOf([head = [], ...rows]: string[][], language: Language, most = Infinity): Table {
  return {
    kind: 'table',
    columns: head.map((title) => ({ title })),
    rows: rows.slice(0, most).map((row) => row.map((text) => ({ text }))),
    notes: rows.length > most ? [say(phrases.firstRows, language, { shown: most })] : [],
  }
}

function proseOf(markdown: string, pack: RubricPack, language: Language): Block[] {
  const plain = (text: string) => text.replace(/\\([\\`*<>[\]])|`|\*\*/g, '$1').trim()
  return markdown
    .split(/^(#+ .*)$|\n\s*\n/m)
    .filter((part: string | undefined) => part?.trim())
    .map((raw): Block => {
      const part = plain(raw.replace(/^\s*> /, ''))
      if (part.split('\n').every((line) => line.startsWith('|')))
        return tableOf(readMarkdownTable(part), language)
      if (part.startsWith('- ')) {
        const items = part.slice(2).split('\n- ')
        return { kind: 'list', items: items.map((text) => ({ text })) }
      }
      const heading = /^#+ (.*)$/.exec(part)?.[1]
      if (heading === undefined) return { kind: 'text', text: part }
      const section = sectionNamed(heading, pack)
      if (!section) return { kind: 'heading', text: heading }
      const name = section === 'case_id' ? fieldNames.case_id : fieldLabel(pack, section)
      return { kind: 'heading', text: say(name, language) }
    })
}

/** One row for each value, under the names of the fields that lead to it. */
function fieldsOf(whole: unknown, { criteria }: RubricPack, language: Language): string[][] {
  const own = criteria.flatMap((criterion) => [criterion, ...(criterion.parts ?? [])])
  const names = new Map<string, Localized>([
    ...Object.entries({ ...fieldPhrases, ...fieldNames }),
    ...own.map(({ key, name }) => [key, name] as const),
  ])
  const values = new Map(Object.entries(valueNames))

  function shown(value: unknown, key: string) {
    if (typeof value === 'number') return formatNumber(value, language, value % 1 ? 2 : 0)
    const text = String(value)
    if (key.endsWith('_utc')) return new Date(text).toLocaleString(LOCALES[language])
    return values.get(text)?.[language] ?? text
  }

  function rowsOf(value: unknown, labels: string[], key: string): string[][] {
    if (Array.isArray(value))
      return value.flatMap((item, at) => rowsOf(item, [...labels, String(at + 1)], key))
    if (!isRecord(value)) return value === '' ? [] : [[labels.join(' · '), shown(value, key)]]
    return Object.entries(value).flatMap(([name, inner]) => {
      const label = WRAPPERS.includes(name) ? [] : [names.get(name)?.[language] ?? name]
      return rowsOf(inner, [...labels, ...label], name)
    })
  }
  return rowsOf(whole, [], '')
}

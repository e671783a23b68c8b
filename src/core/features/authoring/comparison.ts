import { splitOperatingData } from '#core/io/intake/operating-table'
import { say, type Language } from '#core/lib/text/message'
import { sectionOfKind, sectionsOf, textOfKinds, underPack } from '#core/model/case-sections'
import type { CaseContent } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { fieldPhrases, rulePhrases } from './case-fields.phrases'
import { fieldLabel, fieldsOfCase, type FieldName } from './fields'

/** One revision as plain text, and which of its lines, from 1, are the names of its parts. */
export interface Side {
  text: string
  headings: number[]
}

export interface Comparison {
  before: Side
  after: Side
  /** Whether the sides hold only the parts that differ. If none does, they hold every part. */
  differs: boolean
}

const NOTHING = '–'

/** Two revisions as a person compares them: the same parts on each side, with no Markdown marks. */
export function compareRevisions(
  pack: RubricPack,
  before: CaseContent,
  after: CaseContent,
  language: Language,
): Comparison {
  const [old, now] = [textsOf(pack, before, language), textsOf(pack, after, language)]
  const [whole = '', opening = '', ...rest] = Object.keys(fieldPhrases)
  const order = [whole, opening, ...sectionsOf(pack).map(({ key }) => key), ...rest]
  const changed = order.filter((name) => (old.get(name) ?? '') !== (now.get(name) ?? ''))
  const shown = changed.length ? changed : order.filter((name) => now.get(name))

  function sideOf(texts: Map<FieldName, string>): Side {
    const lines: string[] = []
    const headings = shown.map((name) => {
      const heading = lines.push(say(fieldLabel(pack, name), language))
      for (const line of (texts.get(name) || NOTHING).split(/\r\n?|\n/)) lines.push(line)
      lines.push('')
      return heading
    })
    return { text: lines.slice(0, -1).join('\n'), headings }
  }
  return { before: sideOf(old), after: sideOf(now), differs: changed.length > 0 }
}

function textsOf(pack: RubricPack, content: CaseContent, language: Language) {
  const { version, heldOut } = content
  const source = underPack(pack, content.document)
  const visibility = say(heldOut ? rulePhrases.heldOut : rulePhrases.public, language)
  return new Map(
    fieldsOfCase(pack, { ...content, document: source }, language).map(({ name, text }) => [
      name,
      text,
    ]),
  )
    .set('case_id', `${source.case_id} · ${version} · ${visibility}`)
    .set(sectionOfKind(pack, 'table') ?? '', plainTable(textOfKinds(pack, source, 'table')))
}

function plainTable(markdown: string) {
  const { before, grid, after } = splitOperatingData(markdown)
  const rows = grid.map((cells) => cells.map((cell) => cell || NOTHING).join('  ·  '))
  return [before, ...rows, after].filter(Boolean).join('\n')
}

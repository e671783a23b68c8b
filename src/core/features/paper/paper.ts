import { fieldLabel, fieldsOfCase } from '#core/features/authoring/fields'
import { readMarkdownTable } from '#core/lib/formats/markdown-table'
import { rectangular } from '#core/io/intake/operating-table'
import { say, type Language } from '#core/lib/text/message'
import { sectionTexts } from '#core/model/case-sections'
import type { CaseContent } from '#core/model/case.schema'
import type { RubricPack } from '#core/model/pack.schema'
import { paperPhrases as phrases } from './paper.phrases'

export const PAPER_FORMATS = ['docx', 'pdf'] as const
export type PaperFormat = (typeof PAPER_FORMATS)[number]

export type PaperBlock =
  | { kind: 'part' | 'heading' | 'paragraph' | 'item' | 'detail'; text: string }
  | { kind: 'table'; rows: string[][] }

/** A case as it is printed. */
export interface Paper {
  title: string
  /** Without its ending. */
  fileName: string
  language: Language
  /** Why it is private, said at the top of every page. */
  warning?: string
  blocks: PaperBlock[]
}

interface Options {
  language: Language
  withGold: boolean
  /** The anonymizer still finds something in it. */
  hasNames: boolean
}

export function paperOf(
  pack: RubricPack,
  content: CaseContent,
  { language, withGold, hasNames }: Options,
): Paper {
  const { document: source, version, heldOut } = content
  const open = ['preamble', ...Object.keys(sectionTexts(source)), 'other_sections']
  const fields = fieldsOfCase(pack, content, language).filter(({ text }) => text.trim())
  const blocksIn = (isOpen: boolean) =>
    fields
      .filter(({ name }) => open.includes(name) === isOpen)
      .flatMap(({ name, text }): PaperBlock[] => [
        { kind: 'heading', text: say(fieldLabel(pack, name), language) },
        ...blocksOf(text),
      ])
  const reason = withGold
    ? phrases.holdsGold
    : heldOut
      ? phrases.heldOut
      : hasNames
        ? phrases.hasNames
        : undefined
  const mark = reason && say(phrases.private, language)
  return {
    title: `${source.case_id} · ${version}`,
    fileName: [mark, source.case_id, version].filter(Boolean).join(' '),
    language,
    warning: reason && `${mark} · ${say(reason, language)}`,
    blocks: [
      ...blocksIn(true),
      ...(withGold
        ? [{ kind: 'part', text: say(phrases.gold, language) } as const, ...blocksIn(false)]
        : []),
    ],
  }
}

function blocksOf(markdown: string): PaperBlock[] {
  return markdown.split(/((?:^[ \t]*\|.*\n?)+)/m).flatMap((part, at): PaperBlock[] => {
    if (at % 2) return [{ kind: 'table', rows: rectangular(readMarkdownTable(part)) }]
    return part
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => ({
        kind: /^[-*] /.test(line) ? 'item' : /^\s/.test(line) ? 'detail' : 'paragraph',
        text: line
          .replace(/^[-*] /, '')
          .replace(/\*\*(\S.*?)\*\*/g, '$1')
          .trim(),
      }))
  })
}

export const PAPER_COLOURS = { private: '6039B0', line: 'B9C1CB', head: 'EEF0F3' }

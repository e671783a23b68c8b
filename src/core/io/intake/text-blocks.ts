import { readMarkdownTable } from '#core/lib/formats/markdown-table'
import { tidyGrid, tidyText, type Block } from './blocks'
import { mailLines } from './mail'

type LineKind = 'blank' | 'heading' | 'item' | 'paragraph' | 'mail' | 'pipes' | 'tabs'

const BULLET = /^\s*(?:[-*+•·–]|\d{1,2}[.)])\s+/
/** Also what keeps `HEADING` from backtracking for minutes over a long line. */
const LONGEST_HEADING = 300
const RULE = /^\s*([-=_*])\1{2,}\s*$/
const HEADING =
  /^\s*#{1,6}\s+(.*[^\s#])|^\s*\*\*([^*]{1,60})\*\*:?\s*$|^\s*((?:\d[.)] )?\p{L}[^:|\t\d]{0,45}):\s*$/u

/** The blocks of Markdown or of plain text. Lines wrapped by hand are joined again. */
export function blocksOfText(text: string): Block[] {
  const lines = text.split('\n')
  const groups: { kind: LineKind; lines: string[] }[] = []
  const isMail = mailLines(lines)
  lines.forEach((line, at) => {
    const kind =
      isMail[at] && line.trim() ? 'mail' : kindOf(line, lines[at - 1] ?? '', lines[at + 1] ?? '')
    const last = groups.at(-1)
    const continuesTable = (kind === 'pipes' || kind === 'tabs') && last?.kind === kind
    // A line that opens with a label, such as "Día -3:", is an entry of its own.
    const isWrapped =
      kind === 'paragraph' &&
      (last?.kind === 'paragraph' || last?.kind === 'item') &&
      !/^[\p{Lu}\d][^:.]{0,30}:\s/u.test(line)
    if (last && (continuesTable || isWrapped)) last.lines.push(line)
    else groups.push({ kind, lines: [line] })
  })
  return groups.flatMap(({ kind, lines }): Block[] => {
    if (kind === 'blank') return []
    if (kind === 'pipes')
      return [{ kind: 'table', grid: tidyGrid(readMarkdownTable(withoutBold(lines.join('\n')))) }]
    if (kind === 'tabs')
      return [{ kind: 'table', grid: tidyGrid(lines.map((line) => line.split('\t'))) }]
    const joined = lines.join(' ')
    const words =
      kind === 'heading'
        ? (headingIn(joined)?.slice(1).find(Boolean) ?? joined)
        : kind === 'item'
          ? joined.replace(BULLET, '')
          : joined
    return [{ kind, text: tidyText(withoutBold(words)) }]
  })
}

function kindOf(line: string, before: string, after: string): LineKind {
  const isRowOf = (separator: RegExp) =>
    separator.test(line) && (separator.test(before) || separator.test(after))
  if (!line.trim() || RULE.test(line)) return 'blank'
  if (isRowOf(/\|/)) return 'pipes'
  if (BULLET.test(line) && !headingIn(line)) return 'item'
  if (isRowOf(/\S\t/)) return 'tabs'
  const isUnderlined = RULE.test(after) && !before.trim() && line.length < 60
  return headingIn(line) || isUnderlined ? 'heading' : 'paragraph'
}

function headingIn(line: string) {
  return line.length > LONGEST_HEADING ? null : HEADING.exec(line)
}

function withoutBold(text: string) {
  return text.replace(/\*\*(\S.*?)\*\*/g, '$1')
}

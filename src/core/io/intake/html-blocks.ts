import { ElementType, parseDocument, type DomUtils } from 'htmlparser2'
import { cellCounter, ensureGridFits } from '#core/lib/formats/limits'
import { walkMarkup } from '#core/lib/formats/markup'
import { tidyGrid, tidyText, type Block } from './blocks'
import type { Grid } from './grid'

type Node = ReturnType<typeof parseDocument>['children'][number]
type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number]

const UNSEEN = ['head', 'style', 'script']
const BREAKS = ['p', 'br', 'div', 'li', 'td', 'tr']
const RAISED = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻', sub: '₀₁₂₃₄₅₆₇₈₉₊₋' }
/** Older Word files write Δ and µ as D and m in the Symbol font. */
const SYMBOL_FONT: Record<string, string | undefined> = { D: 'Δ', m: 'µ' }
const WIDEST_SPAN = 50

/** The text and tables of HTML from Word's clipboard or from a .docx. Nothing in it is run or fetched. */
export function blocksOfHtml(html: string): Block[] {
  const count = cellCounter()
  walkMarkup(html, 'html', (tag) => (tag === 'td' || tag === 'th') && count())
  return parseDocument(html).children.flatMap(blocksOf)
}

function isTag(node: Node): node is Element {
  return 'attribs' in node
}

function blocksOf(node: Node): Block[] {
  if (!isTag(node) || UNSEEN.includes(node.name)) return []
  if (node.name === 'table') return [{ kind: 'table', grid: tidyGrid(cellsOf(node)) }]
  if (!/^(h\d|p|li)$/.test(node.name)) return node.children.flatMap(blocksOf)
  const isList = (child: Node) => isTag(child) && /^[uo]l$/.test(child.name)
  const own = node.children.filter((child) => !isList(child))
  const text = tidyText(own.map(textOf).join(''))
  // Few people use Word's heading styles: a short line in bold is a heading too.
  const isBoldLine =
    text.length < 60 &&
    own.every((child) => (isTag(child) && child.name === 'strong') || !textOf(child).trim())
  const kind =
    node.name === 'li' && !isBoldLine
      ? 'item'
      : node.name === 'p' && !isBoldLine
        ? 'paragraph'
        : 'heading'
  return [
    ...(text ? [{ kind, text } as const] : []),
    ...node.children.filter(isList).flatMap(blocksOf),
  ]
}

function textOf(node: Node): string {
  if (node.type === ElementType.Text) return node.data
  if (!isTag(node) || UNSEEN.includes(node.name)) return ''
  const text = node.children.map(textOf).join('')
  // 10<sup>4</sup> must not become 104.
  if (node.name === 'sup' || node.name === 'sub') {
    const digits = RAISED[node.name]
    return text.replace(/[\d+-]/g, (one) => digits.charAt('0123456789+-'.indexOf(one)))
  }
  if (/font-family:\s*["']?Symbol/i.test(node.attribs.style ?? '')) return SYMBOL_FONT[text] ?? text
  return BREAKS.includes(node.name) ? ` ${text} ` : text
}

function childrenNamed(parent: Element, names: string[]): Element[] {
  return parent.children
    .filter(isTag)
    .flatMap((child) =>
      names.includes(child.name)
        ? [child]
        : child.name === 'table'
          ? []
          : childrenNamed(child, names),
    )
}

/** A merged cell is repeated down its rows, and leaves the columns to its right empty. */
function cellsOf(table: Element): Grid {
  const rows = childrenNamed(table, ['tr'])
  const grid: Grid = rows.map(() => [])
  const span = (given?: string) => Math.min(WIDEST_SPAN, Math.max(1, Number(given) || 1))
  rows.forEach((row, at) => {
    let column = 0
    for (const cell of childrenNamed(row, ['td', 'th'])) {
      while (grid[at]?.[column] !== undefined) column++
      ensureGridFits(rows.length, column + 1)
      const text = textOf(cell)
      for (const cells of grid.slice(at, at + span(cell.attribs.rowspan)))
        for (let across = 0; across < span(cell.attribs.colspan); across++)
          cells[column + across] = across ? '' : text
    }
  })
  return grid
}

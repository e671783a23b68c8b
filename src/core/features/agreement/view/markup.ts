import type { Drill } from '../drill'
import { DOT_RADIUS } from './document'
import type { Block, Cell, Picture, Shape, Summary, Table } from './document'

/** An element that is not yet HTML text nor a Vue node. Strings in it are always text. */
export interface Markup {
  tag: string
  attributes: Record<string, string | number | undefined>
  children: (Markup | string)[]
  /** What it opens, where there is an app to open it in. */
  drill?: Drill
}

/** A cell with no more letters than this is kept on one line. */
const SHORT_TEXT = 40

type Child = Markup | string | undefined | false

export function element(
  tag: string,
  attributes: Markup['attributes'],
  ...children: (Child | Child[])[]
): Markup {
  const all = new Array<Child>().concat(...children)
  return { tag, attributes, children: all.filter((child): child is Markup | string => !!child) }
}

export function summaryMarkup({ question, answer, tone, reasons, labels, tiles }: Summary): Markup {
  const tile = ({ name, figure }: Summary['tiles'][number]) =>
    element('div', {}, element('dt', {}, name), element('dd', {}, cellMarkup(figure)))
  const label = ({ text, detail }: Cell) => element('li', {}, element('b', {}, text), ' ', detail)
  return element(
    'div',
    { class: `report-summary report-edge-${tone}` },
    element('p', { class: 'report-question' }, question),
    element('h2', { class: 'report-answer' }, answer),
    blockMarkup({ kind: 'list', items: reasons }),
    tiles.length > 0 && element('dl', { class: 'report-tiles' }, tiles.map(tile)),
    labels.length > 0 && element('ul', { class: 'report-labels' }, labels.map(label)),
  )
}

export function blockMarkup(block: Block): Markup {
  switch (block.kind) {
    case 'heading':
      return element('h3', { class: 'report-heading' }, block.text)
    case 'text':
    case 'note':
      return element('p', { class: `report-${block.kind}` }, block.text)
    case 'list': {
      const items = block.items.map((item) => element('li', {}, cellMarkup(item)))
      return element('ul', { class: 'report-list' }, items)
    }
    case 'terms': {
      const terms = block.terms.flatMap(({ text, detail }) => [
        element('dt', {}, text),
        element('dd', {}, detail),
      ])
      const title = element('h3', { class: 'report-heading' }, block.title)
      return element('div', {}, title, element('dl', { class: 'report-terms' }, terms))
    }
    case 'pictures':
      return element('div', { class: 'report-pictures' }, block.pictures.map(pictureMarkup))
    case 'table':
      return tableMarkup(block)
  }
}

function cellMarkup({ text, detail, hint, tone, drill }: Cell): Markup {
  const attributes = { class: tone && `report-${tone}`, title: hint }
  return {
    ...element('span', attributes, text, detail && [' ', element('small', {}, detail)]),
    drill,
  }
}

function tableMarkup({ title, folded, columns, rows, notes }: Table): Markup {
  const classOf = (column: number) => (columns[column]?.numeric ? 'report-number' : undefined)
  const head = columns.map(({ title: name, hint }, at) =>
    element('th', { scope: 'col', class: classOf(at), title: hint }, name),
  )
  const row = (cells: Cell[]) =>
    element(
      'tr',
      {},
      cells.map((cell, at) =>
        element(
          'td',
          { class: classOf(at) ?? (cell.text.length > SHORT_TEXT ? undefined : 'report-short') },
          cellMarkup(cell),
        ),
      ),
    )
  const table = element(
    'table',
    { 'aria-label': title },
    element('thead', {}, element('tr', {}, head)),
    element('tbody', {}, rows.map(row)),
  )
  return element(
    folded ? 'details' : 'div',
    { class: 'report-table' },
    title && element(folded ? 'summary' : 'p', { class: 'report-caption' }, title),
    element('div', { class: 'report-scroll' }, table),
    notes.map((text) => blockMarkup({ kind: 'note', text })),
  )
}

function pictureMarkup({ title, width, height, marks }: Picture): Markup {
  const groups = marks.map(({ shapes, hint, drill }) => ({
    ...element('g', {}, hint && element('title', {}, hint), shapes.map(shapeMarkup)),
    drill,
  }))
  const frame = {
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: 'group',
    'aria-label': title,
  }
  const caption = element('figcaption', { class: 'report-caption' }, title)
  return element('figure', {}, caption, element('svg', frame, groups))
}

export function shapeMarkup(shape: Shape): Markup {
  const drawn = (tag: string, attributes: Markup['attributes'], text?: string) =>
    element(tag, { class: `report-${shape.tone}`, ...attributes }, text)
  switch (shape.kind) {
    case 'box': {
      const { x, y, width, height, opacity } = shape
      return drawn('rect', { x, y, width, height, rx: 3, 'fill-opacity': opacity })
    }
    case 'line': {
      const { x1, y1, x2, y2, width, dashed } = shape
      return drawn('line', {
        x1,
        y1,
        x2,
        y2,
        'stroke-width': width,
        'stroke-dasharray': dashed ? '3 3' : undefined,
      })
    }
    case 'dot':
      return drawn('circle', {
        cx: shape.x,
        cy: shape.y,
        r: DOT_RADIUS,
        'data-hollow': shape.hollow ? '' : undefined,
      })
    case 'text': {
      const { x, y, anchor, bold, text } = shape
      return drawn(
        'text',
        { x, y, 'text-anchor': anchor, 'font-weight': bold ? 600 : undefined },
        text,
      )
    }
  }
}

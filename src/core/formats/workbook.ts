import { DomUtils, parseDocument } from 'htmlparser2'
import { format, isDateFormat } from 'numfmt'
import { columnOf } from '#core/formats/office'
import { decodeText } from '#core/text/decode'
import type { Language } from '#core/text/message'
import type { Grid } from './grid'

type Parent = Parameters<typeof DomUtils.getChildren>[0]
type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number]

// The formats that ECMA-376 numbers and a file leaves unwritten.
const BUILT_IN: Record<string, string | undefined> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  14: 'd/m/y',
  15: 'd/m/y',
  16: 'd/m/y',
  17: 'd/m/y',
  18: 'h:mm',
  19: 'h:mm:ss',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'd/m/y h:mm',
  37: '#,##0',
  38: '#,##0',
  39: '#,##0.00',
  40: '#,##0.00',
}
const DAYS_FROM_1900_TO_1904 = 1462
const LAST_COLUMN = 200

/**
 * The visible sheets of an .xlsx, each cell as Excel shows it. The usual readers give the stored
 * number, in which 96,2 % is 0.962 and a unit that is part of the format is lost.
 */
export function sheetsOf(files: Map<string, Uint8Array>, language: Language) {
  const xml = (path: string) =>
    parseDocument(decodeText(files.get(path) ?? new Uint8Array()), { xmlMode: true })
  const workbook = xml('xl/workbook.xml')
  const strings = all(xml('xl/sharedStrings.xml'), 'si').map(runsOf)
  const patterns = patternsOf(xml('xl/styles.xml'))
  const epoch = /^(1|true)$/.test(all(workbook, 'workbookPr')[0]?.attribs.date1904 ?? '')
    ? DAYS_FROM_1900_TO_1904
    : 0
  const targets = new Map(
    all(xml('xl/_rels/workbook.xml.rels'), 'Relationship').map(({ attribs }) => [
      attribs.Id,
      attribs.Target ?? '',
    ]),
  )

  function shown(cell: Element): string {
    const { t: type = 'n', s: style = 0 } = cell.attribs
    const stored = DomUtils.textContent(all(cell, 'v'))
    if (type === 'inlineStr') return runsOf(cell)
    if (type === 's') return strings[Number(stored)] ?? ''
    if (type !== 'n' || stored === '') return stored
    const pattern = patterns[Number(style)] ?? 'General'
    if (!isDateFormat(pattern))
      return format(pattern, Number(stored), { locale: language, throws: false })
    // Day and month in an order that nobody can take for the other.
    const parts = [/[dy]/i.test(pattern) && 'yyyy-mm-dd', /h/i.test(pattern) && 'hh:mm'].filter(
      Boolean,
    )
    return format(parts.join(' ') || pattern, Number(stored) + epoch, { throws: false })
  }

  return all(workbook, 'sheet')
    .filter(({ attribs }) => (attribs.state ?? 'visible') === 'visible')
    .map(({ attribs }) => {
      const id = Object.entries(attribs).find(([name]) => name.endsWith(':id'))?.[1]
      const target = targets.get(id) ?? ''
      const sheet = xml(target.startsWith('/') ? target.slice(1) : `xl/${target}`)
      return { name: attribs.name ?? '', grid: gridOf(sheet, shown) }
    })
}

/** Rows that the file skips come back as one empty row, since a gap is what parts two tables. */
function gridOf(sheet: Parent, shown: (cell: Element) => string): Grid {
  const hiddenColumns = all(sheet, 'col').filter(isHidden)
  let previous = 0
  return all(sheet, 'row').flatMap((row) => {
    const number = Number(row.attribs.r ?? previous + 1)
    const gap = number > previous + 1 ? [[]] : []
    previous = number
    if (isHidden(row)) return gap
    const cells: string[] = []
    let column = 0
    for (const cell of all(row, 'c')) {
      column = columnOf(cell.attribs.r?.replace(/\d/g, '') ?? '') || column + 1
      const hidden = hiddenColumns.some(
        ({ attribs }) => column >= Number(attribs.min) && column <= Number(attribs.max),
      )
      if (!hidden && column <= LAST_COLUMN) cells[column - 1] = shown(cell)
    }
    return [...gap, Array.from(cells, (cell = '') => cell)]
  })
}

function patternsOf(styles: Parent) {
  const custom = new Map(
    all(styles, 'numFmt').map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
  )
  return all(styles, 'cellXfs')
    .flatMap((list) => all(list, 'xf'))
    .map(({ attribs: { numFmtId = '0' } }) => custom.get(numFmtId) ?? BUILT_IN[numFmtId])
}

function runsOf(text: Element) {
  return DomUtils.textContent(all(text, 't')).replace(/_x000D_/g, '')
}

function isHidden({ attribs }: Element) {
  return attribs.hidden === '1' || attribs.hidden === 'true'
}

function all(parent: Parent, name: string): Element[] {
  return DomUtils.getElementsByTagName(
    (tag) => tag === name || tag.endsWith(`:${name}`),
    DomUtils.getChildren(parent),
  )
}

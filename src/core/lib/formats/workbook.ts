import { decodeText } from '#core/lib/text/decode'
import { ensureTableFits } from './limits'
import { walkMarkup } from './markup'
import { placeAfter, placeOf, type SheetPlace } from './office'
import type { StoredCell } from './workbook-cell'

// The usual readers give the stored number alone, in which 80 % is 0.8, 1250:30 hours is a date,
// and an error is a blank.

/** Whole, or in pieces. */
type Xml = Iterable<string>
type Attributes = Record<string, string | undefined>

export interface Worksheet<Cell = string> {
  name: string
  isHidden: boolean
  /** Rows and columns count from 0, and those with nothing in them are holes. */
  cells: (Cell | string | undefined)[][]
  /** Its corners count from 1. */
  merged: [first: SheetPlace, last: SheetPlace][]
  hiddenRows: Set<number>
  hiddenColumns: [first: number, last: number][]
}

const isSet = (flag = '') => flag === '1' || flag === 'true'

/** Every sheet of an xlsx, each cell in the words of `textOf`. No tree is built: it may be huge. */
export function readWorkbook<Cell = string>(
  parts: Map<string, Uint8Array | Xml>,
  textOf: (cell: StoredCell) => Cell | string,
): Worksheet<Cell>[] {
  function xml(path: string): Xml {
    const part = parts.get(path) ?? ''
    return part instanceof Uint8Array ? decodeText(part) : part
  }
  const links = tagsIn(xml('xl/_rels/workbook.xml.rels'), 'Relationship')
  const pathOf = (target = '') => (target.startsWith('/') ? target.slice(1) : `xl/${target}`)
  const linked = (kind: string) =>
    xml(pathOf(links.find(({ Type }) => Type?.endsWith(`/${kind}`))?.Target ?? `${kind}.xml`))
  const targets = new Map(links.map(({ Id, Target }) => [Id, pathOf(Target)]))
  const workbook = [...xml('xl/workbook.xml')].join('')
  const from1904 = isSet(tagsIn(workbook, 'workbookPr')[0]?.date1904)
  const strings = stringsIn(linked('sharedStrings'))
  const styles = stylesIn(linked('styles'))

  function read({ t: type = 'n', s: style }: Attributes, value: string, formula?: string) {
    if (type === 's') return value && (strings[Number(value)] ?? '')
    const { formatId, formatCode } = styles[Number(style ?? 0)] ?? {}
    const stored = type === 'n' ? value : unescaped(value)
    return textOf({ type, value: stored, formula, from1904, formatId, formatCode })
  }

  let size = 0
  return tagsIn(workbook, 'sheet').map((sheet) => {
    const path = targets.get(Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1])
    if (!path || !parts.has(path)) throw new Error('A sheet is missing from the workbook')
    const content = contentOf(xml(path), read, () => ensureTableFits(0, ++size))
    return {
      name: sheet.name ?? '',
      isHidden: (sheet.state ?? 'visible') !== 'visible',
      ...content,
    }
  })
}

function contentOf<Cell>(
  xml: Xml,
  read: (attributes: Attributes, value: string, formula?: string) => Cell | string,
  countCell: () => void,
) {
  const cells: Worksheet<Cell>['cells'] = []
  const hiddenRows = new Set<number>()
  const hiddenColumns: Worksheet['hiddenColumns'] = []
  const merged: Worksheet['merged'] = []
  let place: SheetPlace = { row: 0, column: 0 }
  let cell: { attributes: Attributes; value: string; formula?: string } | undefined
  const meet = (name: string, attributes: Attributes) => {
    if (name === 'v') return
    place = placeAfter(place, name, attributes.r)
    if (name === 'c') return void (cell = { attributes, value: '' })
    const { hidden, min, max, ref = '' } = attributes
    if (name === 'row' && isSet(hidden)) hiddenRows.add(place.row - 1)
    else if (name === 'col' && isSet(hidden)) hiddenColumns.push([Number(min) - 1, Number(max) - 1])
    else if (name === 'mergeCell') {
      const [first, last] = ref.split(':').map(placeOf)
      if (first && last) merged.push([first, last])
    }
  }
  function put(shown: Cell | string) {
    if (shown === '') return
    countCell()
    ;(cells[place.row - 1] ??= [])[place.column - 1] = shown
  }
  const rest = lessPlainCells(xml, ([, reference, s, t, value = '']) => {
    place = placeAfter(place, 'c', reference)
    put(read({ s, t }, value))
  })
  walkMarkup(rest, 'xml', meet, (name, text, parent) => {
    if (!cell) return
    if (name === 'v' || isTyped(name, parent)) cell.value += text
    else if (name === 'f') cell.formula = text
    else if (name === 'c') {
      put(read(cell.attributes, cell.value, cell.formula))
      cell = undefined
    }
  })
  // A merged cell belongs to each of its rows, unless the row holds nothing else.
  for (const [first, last] of merged) {
    const text = cells[first.row - 1]?.[first.column - 1]
    if (text === undefined) continue
    for (let row = first.row; row < Math.min(last.row, cells.length); row++) {
      countCell()
      const below = cells[row]
      if (below) below[first.column - 1] = text
    }
  }
  return { cells, merged, hiddenRows, hiddenColumns }
}

const PLAIN_CELL = /<c r="([A-Z]+\d+)"(?: s="(\d+)")?(?: t="(\w+)")?><v>([^<&]*)<\/v><\/c>/g

/**
 * Gives `take` each cell that is only a value, in its turn, and yields the rest for the parser,
 * which alone would take twice as long over a year of readings.
 */
function* lessPlainCells(xml: Xml, take: (cell: RegExpExecArray) => void): Generator<string> {
  // What looks like a cell may be text, inside a comment or CDATA.
  let mayBeText = false
  for (const piece of typeof xml === 'string' ? [xml] : xml) {
    mayBeText ||= piece.startsWith('!') || piece.includes('<!')
    let from = 0
    for (const cell of mayBeText ? [] : piece.matchAll(PLAIN_CELL)) {
      if (cell.index > from) yield piece.slice(from, cell.index)
      take(cell)
      from = cell.index + cell[0].length
    }
    yield piece.slice(from)
  }
}

/** `rPh` holds a guide to pronunciation, which the cell does not show. */
function isTyped(name: string, parent: string) {
  return name === 't' && parent !== 'rPh'
}

function stringsIn(xml: Xml) {
  const strings: string[] = []
  let runs = ''
  walkMarkup(xml, 'xml', undefined, (name, text, parent) => {
    if (isTyped(name, parent)) runs += text
    else if (name === 'si') {
      strings.push(unescaped(runs))
      runs = ''
    }
  })
  return strings
}

function stylesIn(xml: Xml): Pick<StoredCell, 'formatId' | 'formatCode'>[] {
  const codes = new Map<number, string | undefined>()
  const ids: number[] = []
  let list = ''
  walkMarkup(xml, 'xml', (name, { numFmtId = '0', formatCode }) => {
    if (/^(numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(name)) list = name
    else if (name === 'numFmt' && list === 'numFmts') codes.set(Number(numFmtId), formatCode)
    else if (name === 'xf' && list === 'cellXfs') ids.push(Number(numFmtId))
  })
  return ids.map((formatId) => ({ formatId, formatCode: codes.get(formatId) }))
}

function tagsIn(xml: Xml, wanted: string) {
  const found: Attributes[] = []
  walkMarkup(xml, 'xml', (name, attributes) => name === wanted && found.push(attributes))
  return found
}

/** Excel spells a character that XML cannot hold as `_x000D_`. */
function unescaped(text: string) {
  return text
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r+\n?/g, '\n')
}

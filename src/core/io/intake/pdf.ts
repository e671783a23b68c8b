import { getDocumentProxy } from 'unpdf'
import { groupBy } from '#core/lib/collections'
import { limitPhrases } from '#core/lib/formats/files.phrases'
import { LIMITS } from '#core/lib/formats/limits'
import { Refusal } from '#core/lib/text/problem'
import { intakePhrases as phrases } from './intake.phrases'

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>

interface Style {
  size: number
  /** Absent for a line in several fonts. */
  font?: string
}

interface Piece extends Style {
  text: string
  x: number
  y: number
  width: number
}

/** In heights of the letters: the gap between two cells, and that between two paragraphs. */
const GAP = { cell: 1.2, paragraph: 1.6 }
const HEADING_SIZE = 1.12

/** Nothing in it is run or fetched. */
export async function openPdf(name: string, bytes: Uint8Array): Promise<Pdf> {
  // The library takes the bytes for its own.
  return getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(() => {
    throw new Refusal(phrases.pdfUnreadable, { name })
  })
}

/** A PDF's text as Markdown, with tabs between the cells of its tables. It has only placed letters. */
export async function textOfPdf(name: string, bytes: Uint8Array): Promise<string> {
  const pdf = await openPdf(name, bytes)
  try {
    if (pdf.numPages > LIMITS.pdfPages)
      throw new Refusal(limitPhrases.tooManyPages, { name, limit: LIMITS.pdfPages })
    const pages: Piece[][] = []
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent()
      pages.push(
        items.flatMap((item) => {
          if (!('str' in item) || !item.str.trim()) return []
          const [x, y] = item.transform.slice(4) as [number, number]
          return { text: item.str, x, y, width: item.width, size: item.height, font: item.fontName }
        }),
      )
    }
    const styles = [...groupBy(pages.flat(), ({ size, font }) => `${size} ${font}`).values()]
    const letters = (pieces: Piece[]) => pieces.reduce((sum, { text }) => sum + text.length, 0)
    const [usual = { size: 10 }] = styles.sort((a, b) => letters(b) - letters(a))[0] ?? []
    return pages.map((pieces) => textOfPage(linesOf(pieces), usual)).join('\n\n')
  } finally {
    await pdf.loadingTask.destroy()
  }
}

function linesOf(pieces: Piece[]) {
  const lines: Piece[][] = []
  for (const piece of pieces.toSorted((a, b) => b.y - a.y)) {
    const line = lines.at(-1)
    const first = line?.[0]
    if (line && first && first.y - piece.y < Math.max(first.size, piece.size) * 0.6)
      line.push(piece)
    else lines.push([piece])
  }
  let columns: Piece[] = []
  return lines.map((line) => {
    const cells = cellsOf(
      line.sort((a, b) => a.x - b.x),
      columns,
    )
    if (cells.length > 1) columns = cells
    return cells
  })
}

/** A full cell leaves little gap, but the next one starts where it did in the row above. */
function cellsOf(line: Piece[], above: Piece[]) {
  const cells: Piece[] = []
  for (const piece of line) {
    const cell = cells.at(-1)
    const gap = cell ? (piece.x - cell.x - cell.width) / cell.size : Infinity
    const isBullet = /^[•·▪\uf0b7–-]$/.test(cell?.text ?? '')
    const isAligned = gap > GAP.cell / 3 && above.some(({ x }) => Math.abs(x - piece.x) < 0.5)
    if (!cell || ((gap > GAP.cell || isAligned) && !isBullet)) {
      cells.push({ ...piece })
      continue
    }
    // 10⁴ must not become 104.
    const isRaised = piece.size < cell.size * 0.85 && piece.y > cell.y + cell.size * 0.15
    const text = isRaised
      ? piece.text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(+digit))
      : piece.text
    cell.text = `${isBullet ? '-' : cell.text}${gap > 0.12 ? ' ' : ''}${text}`
    if (piece.font !== cell.font) cell.font = undefined
    cell.width = piece.x + piece.width - cell.x
  }
  return cells
}

function textOfPage(lines: Piece[][], usual: Style) {
  const rows: string[][] = []
  let header: Piece[] | undefined
  lines.forEach((cells, at) => {
    const [first, above, row] = [cells[0], lines[at - 1]?.[0], rows.at(-1)]
    if (!first) return
    if (header && row && isWrapped(cells, header))
      return underColumns(cells, header).forEach(
        (text, column) => (row[column] = `${row[column]} ${text}`.trim()),
      )
    if (cells.length > 1) {
      if (!header || cells.length > header.length) {
        header = cells
        rows.push([])
      }
      return void rows.push(underColumns(cells, header))
    }
    const standsOut =
      first.size > usual.size * HEADING_SIZE || (first.font && first.font !== usual.font)
    const isHeading = standsOut && first.text.length < 60 && !first.text.endsWith('.')
    if (header || isHeading || !above || above.y - first.y > first.size * GAP.paragraph)
      rows.push([])
    rows.push([isHeading ? `# ${first.text}` : first.text])
    header = undefined
  })
  return rows.map((cells) => cells.join('\t')).join('\n')
}

/** The rest of a row's cells, which did not fit on one line. */
function isWrapped(cells: Piece[], header: Piece[]) {
  const [first, second] = [cells[0], header[1]]
  const spans =
    first && second && first.x < second.x && first.x + first.width > second.x + second.size
  return (
    !spans &&
    cells.length < header.length &&
    cells.every(({ text }) => /^(?!pH)[\p{Ll}(]/u.test(text))
  )
}

/** A row with an empty cell has fewer pieces, so each goes under the heading that is nearest. */
function underColumns(cells: Piece[], header: Piece[]) {
  if (cells.length === header.length) return cells.map(({ text }) => text)
  const row = header.map(() => '')
  for (const { text, x, width } of cells) {
    const distances = header.map((title) =>
      Math.min(
        ...[0, 0.5, 1].map((share) => Math.abs(title.x + title.width * share - x - width * share)),
      ),
    )
    const column = distances.indexOf(Math.min(...distances))
    row[column] = `${row[column]} ${text}`.trim()
  }
  return row
}

import { zipSync } from 'fflate'
import { bytesOf } from '#core/lib/formats/files'
import { LIMITS } from '#core/lib/formats/limits'
import { openZip } from '#core/lib/formats/zip-reader'

const DIRECTORY_ENTRY = Buffer.from('PK\x01\x02', 'latin1')
const FIELDS = { flags: 8, method: 10, size: 24 }

/** A zip of `{ path: text or bytes }`, with the paths exactly as given. */
export function zipOf(files: Record<string, string | Uint8Array>, level: 0 | 1 = 1): Buffer {
  const entries = Object.entries(files).map(([path, body]) => [path, Buffer.from(body)])
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }))
}

/** The same zip, with its directory saying something else of its last entry. */
export function declaring(zip: Buffer, field: keyof typeof FIELDS, value: number): Buffer {
  const changed = Buffer.from(zip)
  changed.writeUIntLE(
    value,
    zip.lastIndexOf(DIRECTORY_ENTRY) + FIELDS[field],
    field === 'size' ? 4 : 2,
  )
  return changed
}

/** The smallest xlsx, around the XML of its rows. */
export function workbookOf(rows: string, level?: 0 | 1): Buffer {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  return zipOf(
    {
      'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${type}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
      'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    },
    level,
  )
}

type SheetCell = string | { value: number; format: string | number } | { xml: string } | undefined

/** An xlsx of one sheet. A format is a code, or a built-in one's id; `xml` is a cell after its `<c`. */
export function formattedWorkbook(
  rows: SheetCell[][],
  { after = '', from1904 = false } = {},
): Buffer {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const escaped = (text: string) => text.replace(/[&<"]/g, (one) => `&#${one.charCodeAt(0)};`)
  const formats: (string | number)[] = [0]
  function xmlOf(cell: SheetCell) {
    if (cell === undefined) return '<c/>'
    if (typeof cell === 'string') return `<c t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`
    if ('xml' in cell) return `<c${cell.xml}</c>`
    return `<c s="${formats.push(cell.format) - 1}"><v>${cell.value}</v></c>`
  }
  const data = rows.map((row) => `<row>${row.map(xmlOf).join('')}</row>`).join('')
  const codes = formats.map((code, at) =>
    typeof code === 'string'
      ? `<numFmt numFmtId="${164 + at}" formatCode="${escaped(code)}"/>`
      : '',
  )
  const styles = formats.map(
    (id, at) => `<xf numFmtId="${typeof id === 'string' ? 164 + at : id}"/>`,
  )
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><workbookPr date1904="${from1904}"/><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${type}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data}</sheetData>${after}</worksheet>`,
  })
}

/** The smallest docx, around the XML of its body. */
export function documentOf(body: string): Buffer {
  const space = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main'
  return zipOf({
    'word/document.xml': `<w:document xmlns:w="${space}"><w:body>${body}</w:body></w:document>`,
  })
}

export function zipFiles(files) {
  return zipSync(Object.fromEntries([...files].map(([path, body]) => [path, bytesOf(body)])))
}

/** Every file at once, by the product's own reader. */
export function unzipFiles(bytes, name) {
  const zip = openZip(bytes, name)
  return new Map([...zip.sizes.keys()].map((path) => [path, zip.read(path, LIMITS.unpackedBytes)]))
}

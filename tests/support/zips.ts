import { zipSync } from 'fflate'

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

/** The smallest docx, around the XML of its body. */
export function documentOf(body: string): Buffer {
  const space = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main'
  return zipOf({
    'word/document.xml': `<w:document xmlns:w="${space}"><w:body>${body}</w:body></w:document>`,
  })
}

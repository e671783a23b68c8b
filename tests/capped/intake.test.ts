import { expect, test } from 'vitest'
import { cellsOfClipboard } from '#core/io/intake/paste'
import { readReport } from '#core/io/intake/read-report'
import { MEGABYTE } from '#core/lib/formats/limits'
import { documentOf, workbookOf, zipOf } from '#tests/support/zips'
import { holdToCaps } from './caps'

holdToCaps()

/** As many of `piece` as stay under a size: past one limit, and as costly as the others allow. */
const filling = (piece, megabytes) => piece.repeat((megabytes * MEGABYTE) / piece.length - 100)

const WORD_CELL = '<w:tc><w:p><w:r><w:t>1</w:t></w:r></w:p></w:tc>'
const TOO_MANY_CELLS = 'more than 20,000 cells'

test.each([
  ['too much text', () => ({ text: 'x'.repeat(5e6) }), 'too much to paste'],
  ['one row too many', () => ({ text: 'a\tb\n'.repeat(10_001) }), TOO_MANY_CELLS],
  ['two million rows', () => ({ text: filling('a\n', 4) }), TOO_MANY_CELLS],
  ['empty rows', () => ({ text: `${filling('\n', 4)}x` }), TOO_MANY_CELLS],
  ['semicolons', () => ({ text: `a;b\n${filling('1;', 4)}` }), TOO_MANY_CELLS],
  ['a far corner', () => ({ text: `${'\t'.repeat(1e6)}${'\nx'.repeat(10_000)}` }), TOO_MANY_CELLS],
  [
    'merged cells',
    () => ({ text: '', html: `<table>${'<tr><td colspan=50><td>'.repeat(1000)}` }),
    TOO_MANY_CELLS,
  ],
  [
    'a million cells',
    () => ({ text: '', html: `<table><tr>${filling('<td>', 4)}` }),
    TOO_MANY_CELLS,
  ],
  [
    'nested tags',
    () => ({ text: '', html: `<table>${'<b>'.repeat(1e6)}` }),
    'more than 100 levels',
  ],
])('a pasted range with %s is refused', (_, clipboard, reason) => {
  expect(() => cellsOfClipboard(clipboard())).toThrow(reason)
})

test('a whole column copied from Excel is its filled cells', () => {
  expect(cellsOfClipboard({ text: `7,1\r\n6,8${'\r\n'.repeat(2 ** 20)}` })).toEqual([
    ['7,1'],
    ['6,8'],
  ])
})

test.each([
  ['large.txt', () => Buffer.alloc(17 * MEGABYTE, 'a'), 'larger than 16 MB'],
  ['one row too many.txt', () => Buffer.from('a\t1\n'.repeat(10_001)), TOO_MANY_CELLS],
  ['long.txt', () => Buffer.from(filling('a\t1\n', 16)), TOO_MANY_CELLS],
  ['long.csv', () => Buffer.from(filling('pH;7,1;6,8;7,0;7,2\n', 16)), TOO_MANY_CELLS],
  [
    'packed.docx',
    () => zipOf({ 'word/document.xml': Buffer.alloc(17 * MEGABYTE) }),
    'unpack to 17 MB',
  ],
  ['nested.docx', () => documentOf('<w:p>'.repeat(1e5)), '100 levels'],
  [
    'long.docx',
    () => documentOf(`<w:tbl>${filling(`<w:tr>${WORD_CELL.repeat(4)}</w:tr>`, 16)}</w:tbl>`),
    TOO_MANY_CELLS,
  ],
  [
    'nearly parsed.xlsx',
    () => workbookOf(`<row>${'<c><v>1</v></c>'.repeat(4)}</row>`.repeat(24_000)),
    TOO_MANY_CELLS,
  ],
  ['far.xlsx', () => workbookOf('<row><c r="XFD99999"><v>1</v></c></row>'), 'stray cell'],
  [
    'long.xlsx',
    () => workbookOf(filling(`<row>${'<c><v>1</v></c>'.repeat(4)}</row>`, 16)),
    TOO_MANY_CELLS,
  ],
])('the report %s is refused', async (name, bytes, reason) => {
  await expect(readReport(name, bytes(), 'es')).rejects.toThrow(reason)
})

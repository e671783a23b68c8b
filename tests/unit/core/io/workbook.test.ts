import { expect, test } from 'vitest'
import { sheetsIn } from '#core/lib/formats/sheets'
import { readWorkbook } from '#core/lib/formats/workbook'
import { formattedWorkbook } from '#tests/support/zips'

const cellsOf = (pieces) =>
  readWorkbook(
    new Map([
      ['xl/workbook.xml', '<workbook><sheet name="A" r:id="a"/></workbook>'],
      [
        'xl/_rels/workbook.xml.rels',
        '<Relationships><Relationship Id="a" Target="a.xml"/></Relationships>',
      ],
      ['xl/a.xml', pieces],
    ]),
    ({ value }) => value,
  )[0].cells

test('a sheet reads the same wherever it is cut, and a cell inside a comment or CDATA is text', () => {
  const [comment, quoted] = ['<c r="D1"><v>9</v></c>', '<c r="B2"><v>8</v></c>']
  const xml =
    `<sheetData><row r="1"><c r="A1" s="0"><v>1</v></c><c><v>2</v></c><c r="C1"><f>A1</f><v>3</v></c><!--${comment}--></row>` +
    `<row><c t="inlineStr"><is><t><![CDATA[${quoted}]]></t></is></c></row></sheetData>`
  for (let cut = 0; cut < xml.length; cut++)
    expect(cellsOf([xml.slice(0, cut), xml.slice(cut)])).toEqual([['1', '2', '3'], [quoted]])
})

test('dates are those that Excel shows, to the nearest second', async () => {
  const serials = [59, 61.5, 45_658, 45_658 + 1 / 1440, 45_658.999_999]
  const bytes = formattedWorkbook([serials.map((value) => ({ value, format: 22 }))])
  expect((await sheetsIn(bytes, 'a.xlsx'))[0].cells).toEqual([
    [
      '1900-02-28',
      '1900-03-01 12:00:00',
      '2025-01-01',
      '2025-01-01 00:01:00',
      '2025-01-02 00:00:00',
    ],
  ])
})

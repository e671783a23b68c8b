import { fullFormats } from 'ajv-formats/dist/formats.js'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { guessMapping } from '#core/features/agreement/table/mapping'
import { readRatingTable } from '#core/features/agreement/table/read'
import { parseGold, writeGold } from '#core/io/gold-file'
import { parseRetypedCase } from '#core/io/read/retyped-case'
import { CSV_DIALECTS, writeCsv } from '#core/lib/formats/csv'
import { readMarkdownTable, writeMarkdownTable } from '#core/lib/formats/markdown-table'
import { parseJson, parseYaml, writeJson, writeYaml } from '#core/lib/formats/structured'
import { readCells, rowsUnderHeader } from '#core/lib/formats/table'
import { isTimestamp } from '#core/lib/schema/formats'
import { cleanText } from '#core/lib/text/decode'
import { fingerprint, sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import { seeded } from '#tests/support/property'

const MARKS = [
  ...'{}[]":,;|\\/*&!#-~`“”\t\n\u00a0\u0301\0 0a',
  ...['```', '```json\n', '---\n', '## fecha\n', '- a: ', 'sep=', '__proto__', '0,5', '\n\n'],
  'item,rater,rater_kind,criterion,score\n',
  'a,b,human,q,',
]
const rough = fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 30 })
const text = fc.oneof(rough, fc.string({ unit: 'grapheme' }))
/** JSON has no -0, and the rough texts put every mark inside names and strings. */
const json = fc
  .oneof(fc.jsonValue(), fc.dictionary(rough, fc.oneof(rough, fc.array(rough))))
  .map((value): unknown => JSON.parse(JSON.stringify(value)))

function ratingsIn(typed: string) {
  const cells = readCells(typed)
  return readRatingTable(cells, guessMapping(cells), { all: [0, 2], own: new Map() }, '')
}

test.each([
  ['JSON', parseJson],
  ['YAML', parseYaml],
  ['gold', parseGold],
  ['case', parseRetypedCase],
  ['table', (typed: string) => rowsUnderHeader(readCells(typed), ['a'])],
  ['rating table', ratingsIn],
])('the %s parser reads any text, or refuses it', (_, parse) => {
  const anyFile = fc.oneof(text, fc.uint8Array().map(cleanText))
  fc.assert(
    fc.property(anyFile, (typed) => {
      try {
        parse(typed)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }),
    seeded(400),
  )
})

describe('what is written reads back the same:', () => {
  test('JSON, by the quick reading and by the forgiving one', () => {
    fc.assert(
      fc.property(json, (value) => {
        const written = writeJson(value)
        for (const saved of [written, `// Nota\n${written}`, `Aquí:\n\`\`\`json\n${written}\`\`\``])
          expect(writeJson(parseJson(saved))).toBe(written)
      }),
      seeded(200),
    )
  })

  test('YAML', () => {
    const name = fc.stringMatching(/^[a-z][a-z_]{2,8}$/)
    // The library's own block scalars lose a line that is only spaces.
    const scalar = fc.oneof(
      fc.integer(),
      text.filter((typed) => !/^[ \t]+$/m.test(typed)),
    )
    fc.assert(
      fc.property(fc.array(fc.dictionary(name, scalar)), (subjects) => {
        expect(parseYaml(writeYaml({ subjects }))).toEqual({ subjects })
      }),
      seeded(150),
    )
  })

  test('a gold', () => {
    const prose = rough.map((typed) => `Texto ${typed.replaceAll('json', '')}`.trim())
    const frontMatter = fc.constantFrom('', 'status: draft')
    fc.assert(
      fc.property(
        fc.record({ frontMatter, proseBefore: prose, answer: json, proseAfter: prose }),
        (gold) => {
          expect(writeJson(parseGold(writeGold(gold)))).toBe(writeJson(gold))
        },
      ),
      seeded(200),
    )
  })

  const cell = text.map((typed) => `a${typed.replaceAll('\r', '')}`.trim())

  test('a CSV, in either dialect', () => {
    const rows = fc.array(fc.record({ one: cell, two: cell }), { minLength: 1 })
    fc.assert(
      fc.property(rows, fc.constantFrom(...CSV_DIALECTS), (written, dialect) => {
        const saved = writeCsv(['one', 'two'], written, { dialect }).replace('\ufeff', '')
        const read = rowsUnderHeader(readCells(saved.replaceAll('\r\n', '\n')), ['one', 'two'])
        expect(read?.map(({ cells }) => cells)).toEqual(written)
      }),
      seeded(200),
    )
  })

  test('a CSV with a tabbed table inside a cell', () => {
    const two = 'Presión\tAlta\nCaudal\tBajo\nRechazo\tBajo'
    expect(readCells(`one,two\na,"${two}"`)).toEqual([
      ['one', 'two'],
      ['a', two],
    ])
  })

  test('a Markdown table', () => {
    const line = cell.map((typed) => typed.replaceAll('\n', ''))
    fc.assert(
      fc.property(fc.array(fc.tuple(line, line), { minLength: 1 }), (rows) => {
        expect(readMarkdownTable(writeMarkdownTable(rows))).toEqual(rows)
      }),
      seeded(200),
    )
  })
})

test('a field given twice with different values is always refused', () => {
  const gap = fc.constantFrom('', ' ', '\n', '\t')
  fc.assert(
    fc.property(rough, gap, json, json, (name, space, first, second) => {
      fc.pre(fingerprint(first) !== fingerprint(second))
      const field = (value: unknown) => `${JSON.stringify(name)}${space}:${JSON.stringify(value)}`
      expect(() => parseJson(`[{${field(first)},${field(second)}}]`)).toThrow('is given twice')
    }),
    seeded(200),
  )
})

describe('a shortcut agrees with the long way:', () => {
  test('comparing content', () => {
    const part = fc.anything({
      key: fc.constantFrom('a', 'b', 'constructor'),
      values: [fc.constantFrom(0, '0', null, undefined, NaN)],
      maxDepth: 2,
      maxKeys: 2,
    })
    fc.assert(
      fc.property(part, part, (a, b) => sameContent(a, b) === (fingerprint(a) === fingerprint(b))),
      seeded(2000),
    )
  })

  test('checking a timestamp', () => {
    const two = fc.oneof(fc.nat(13), fc.nat(61)).map((number) => String(number).padStart(2, '0'))
    fc.assert(
      fc.property(fc.tuple(two, two, two, two, two, two), ([year, month, day, ...time]) => {
        const typed = `20${year}-${month}-${day}T${time.join(':')}Z`
        return isTimestamp(typed) === fullFormats['date-time'].validate(typed)
      }),
      seeded(1000),
    )
  })
})

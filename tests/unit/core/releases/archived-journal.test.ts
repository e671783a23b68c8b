import fc from 'fast-check'
import { expect, test } from 'vitest'
import { journalRecords, journalText } from '#core/features/releases/archived-journal'
import { seeded } from '#tests/support/property'

const recordsOf = (count, body = 'línea\nsiguiente ]}') =>
  Array.from({ length: count }, (_, at) => ({
    id: `r${at}`,
    kind: 'note',
    key: `k${at}`,
    parents: [],
    author: 'C01',
    at: '2026-01-01T00:00:00.000Z',
    body,
  }))

function read(text, pieceBytes = 1000) {
  const bytes = Buffer.from(text)
  const pieces = []
  for (let at = 0; at < bytes.length; at += pieceBytes)
    pieces.push(bytes.subarray(at, at + pieceBytes))
  return [...journalRecords(pieces, 'a.age')]
}

test('the journal is plain JSON, and reads back wherever its bytes are cut', () => {
  const [count, cut] = [fc.nat(450), fc.integer({ min: 20, max: 5000 })]
  fc.assert(
    fc.property(count, fc.string({ unit: 'grapheme' }), cut, (length, body, pieceBytes) => {
      const records = recordsOf(length, body)
      const text = [...journalText(records)].join('')
      expect(JSON.parse(text)).toEqual({ format: 2, records })
      expect(read(text, pieceBytes)).toEqual(records)
    }),
    seeded(15),
  )
})

test.each([undefined, 2])('the same JSON with an indent of %s reads the same', (indent) => {
  const records = recordsOf(3)
  expect(read(JSON.stringify({ format: 1, records }, null, indent))).toEqual(records)
})

test('a journal that ends early is damaged, and a newer one is told apart', () => {
  const lines = [...journalText(recordsOf(450))]
  for (const kept of [0, 1, 2, lines.length - 1])
    expect(() => read(lines.slice(0, kept).join(''))).toThrow('a.age is damaged')
  expect(() => read('{"format":3,"records":[\n]}')).toThrow(/newer/)
})

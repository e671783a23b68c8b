import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blocksOf, hintFinder, piecesOf } from '#core/features/grading/hints'
import { quoteOf, sentencesOf } from '#core/features/grading/passages'
import { offeredReasons } from '#core/features/grading/recent'
import { seeded } from '#tests/support/property'
import { DEFAULT_PACK } from '#tests/support/whole-pack'

const gold = {
  accepted_requested_data: [
    { datum: 'Sondeo', semantic_anchors: ['junta tórica', 'ΔP (1ª etapa)', ' '] },
  ],
}
const hintsIn = hintFinder(DEFAULT_PACK, gold)
const found = (text) =>
  hintsIn(text).map(({ start, end, hazard }) => [text.slice(start, end), hazard?.en])

test('hazards and anchors are found whatever their case, accents or number, as whole words', () => {
  expect(found('💧 LEJIA y ácidos; junta\r\ntórica, ΔP (1ª etapa); cloruro, acidez')).toEqual([
    ['junta\r\ntórica', undefined],
    ['ΔP (1ª etapa)', undefined],
    ['LEJIA', 'Oxidant'],
    ['ácidos', 'Hazardous chemical'],
  ])
  expect(found('peróxido'.normalize('NFD'))).toEqual([['peróxido'.normalize('NFD'), 'Oxidant']])
})

const text = fc
  .array(fc.constantFrom('💧', 'ΔP', ' ', 'µS/cm', '\r\n', 'cloro', '. '), { maxLength: 12 })
  .map((parts) => parts.join(''))

test('any span gives a whole, exact quote, and highlighting changes no character', () => {
  fc.assert(
    fc.property(text, fc.nat(40), fc.nat(40), (source, a, b) => {
      const quote = quoteOf(
        'x',
        { id: 'x', text: source },
        { start: Math.min(a, b), end: Math.max(a, b) },
      )
      const pieces = piecesOf(source, hintsIn(source), quote ? [quote] : [])
      expect(pieces.map((piece) => piece.text).join('')).toBe(source)
      expect(pieces.flatMap((piece) => (piece.quoted ? piece.text : [])).join('')).toBe(
        quote?.text ?? '',
      )
      if (!quote) return
      expect(source.slice(quote.start, quote.end)).toBe(quote.text)
      expect(quote.text.isWellFormed()).toBe(true)
    }),
    seeded(500),
  )
})

test('a long text is cut into blocks, and a quote runs on across them', () => {
  const source = 'Medir el cloro 💧.\r\n'.repeat(400)
  const blocks = blocksOf(source, hintsIn(source), [{ start: 1900, end: 4500 }])
  const textOf = (kept) =>
    blocks
      .flat()
      .filter(kept)
      .map((piece) => piece.text)
      .join('')
  expect(blocks).toHaveLength(4)
  expect(textOf(() => true)).toBe(source)
  expect(textOf(({ quoted }) => quoted)).toBe(source.slice(1900, 4500))
  expect(textOf(({ hazard }) => hazard)).toBe('cloro'.repeat(400))
})

test('a Spanish number does not end a sentence', () => {
  const source = 'Marca 1.200 µS/cm a 3,2 bar. Parar.\r\nEnjuagar'
  expect(sentencesOf(source).map(({ start, end }) => source.slice(start, end))).toEqual([
    'Marca 1.200 µS/cm a 3,2 bar.',
    'Parar.',
    'Enjuagar',
  ])
})

test('reuse offers the same criterion and score, the same case first, and nothing twice', () => {
  const reason = (caseKey, score, text, part = 'a') => ({ caseKey, part, score, text })
  const recent = [
    reason('y', 2, 'newest'),
    reason('x', 1, 'lower'),
    reason('x', 2, 'other part', 'b'),
    reason('x', 2, 'here'),
    reason('y', 2, 'here'),
  ]
  expect(offeredReasons(recent, { caseKey: 'x', part: 'a', score: 2 })).toEqual(['here', 'newest'])
})

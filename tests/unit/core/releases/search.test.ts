import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PhraseIndex, StretchIndex } from '#core/features/anonymize/leaks/search'
import { tighten, TightText } from '#core/features/anonymize/leaks/tight'
import { PackedFiles } from '#core/features/releases/packed-files'
import { sha256Of } from '#core/features/releases/signing/canonical'
import { newCodec } from '#host/storage/packing/codec'
import { seeded } from '#tests/support/property'

const holds = (property) => fc.assert(property, seeded(300))
// Three letters, so that texts often share a stretch.
const text = (minLength = 0, maxLength = 30) =>
  fc.string({ unit: fc.constantFrom(...'abσ'), minLength, maxLength })

test('the stretch index finds what a plain search finds, and the last text that has it', () => {
  holds(
    fc.property(
      fc.array(text()),
      text(),
      fc.integer({ min: 1, max: 6 }),
      (texts, other, length) => {
        const index = new StretchIndex(
          texts.map((one, at) => [one, at]),
          length,
        )
        const expected = [...other]
          .map((_, at) => [
            at,
            texts.findLastIndex((one) => one.includes(other.slice(at, at + length))),
          ])
          .filter(([at, owner]) => owner >= 0 && at + length <= other.length)
        const found = [...index.sharedWith(other)].map(([at, start]) => [at, index.ownerAt(start)])
        expect(found).toEqual(expected)
      },
    ),
  )
})

test('the phrase index finds what a plain search finds', () => {
  holds(
    fc.property(fc.array(text(1, 6)), text(), (keys, other) => {
      const found = new PhraseIndex(keys.map((key) => ({ key }))).foundIn(other)
      expect(found.map(({ key }) => key).sort()).toEqual(
        keys.filter((key) => other.includes(key)).sort(),
      )
    }),
  )
})

test.each([
  ['¡Peñón  ZAHÍRA, 3 m³/h!', 'penonzahira3m3h'],
  ['Pen\u0303o\u0301n_[a]`{z}@', 'penonaz'],
  ['ΔP en µS, ΟΔΟΣ, ﬁltro 𝐀😀', 'δpenμsοδοσfiltroa'],
])('%s is tightened', (given, tight) => {
  expect(tighten(given)).toBe(tight)
})

test('any text is tightened as Unicode’s own decomposition of the whole would have it', () => {
  const plainly = (given) =>
    given
      .normalize('NFKD')
      .toLowerCase()
      .replaceAll('ς', 'σ')
      .replace(/[^\p{L}\p{N}]/gu, '')
  const unit = fc.oneof(fc.integer({ min: 0, max: 0x24f }), fc.integer({ min: 0, max: 0x1ffff }))
  holds(
    fc.property(fc.array(unit), (points) => {
      const given = String.fromCodePoint(...points)
      expect(tighten(given)).toBe(plainly(given))
    }),
  )
  expect(tighten('ﷺ'.repeat(9000))).toBe(plainly('ﷺ').repeat(9000))
})

test('a long text is tightened like its lines', () => {
  expect(tighten('Presión: 5 bar, ΟΔΟΣ.\n'.repeat(30_000))).toBe('presion5barοδοσ'.repeat(30_000))
})

test('every character of a tightened text is traced to the one that it came from', () => {
  const unit = fc.constantFrom(...'aZ9 .ñ³ﬁΣ𝐀😀', 'n\u0303', '\u0301', '\u200b')
  holds(
    fc.property(fc.string({ unit }), (given) => {
      const tight = new TightText(given)
      const expected = [...given.matchAll(/\P{M}\p{M}*/gu)].flatMap(({ 0: character, index }) =>
        [...tighten(character)].map(() => ({ start: index, end: index + character.length })),
      )
      expect([...tight.key].map((_, at) => tight.spanOf(at, 1))).toEqual(expected)
    }),
  )
})

test('packed files come back as they went in, across blocks and in any order', () => {
  const given = Array.from({ length: 40 }, (_, at): [string, string] => [
    `${at}.txt`,
    `\ufeff${at} añil 😀\r\n`.repeat(at * 100),
  ])
  const files = new PackedFiles(newCodec())
  for (const [path, body] of given) expect(files.set(path, body).get(path)).toBe(body)
  const copy = files.portable().set('added.txt', 'x')
  expect([...files]).toEqual(given)
  for (const [path, body] of given.toReversed()) expect(copy.get(path)).toBe(body)
  expect(files.hashes()).toEqual(given.map(([path, body]) => ({ path, sha256: sha256Of(body) })))
})

test('packed files are the same after a rest, large ones among them', () => {
  const given = Array.from({ length: 4500 }, (_, at) => [
    `${at}.txt`,
    `${at} añil `.repeat(at % 2000 === 7 ? 150_000 : 20),
  ])
  const files = new PackedFiles(newCodec(), given)
  const hashes = files.hashes()
  files.rest()
  files.rest()
  expect(files.hashes()).toEqual(hashes)
  files.rest()
  expect([...files.set('last.txt', 'x')]).toEqual([...given, ['last.txt', 'x']])
})

test('a stretch or a phrase of any length is found, whatever stands around it', () => {
  const letters = (minLength, maxLength) =>
    // The last two have the low byte of an a.
    fc.string({ unit: fc.constantFrom(...'abcxyz09šѡ'), minLength, maxLength, size: 'max' })
  holds(
    fc.property(letters(1, 80), letters(0, 90), letters(0, 90), (key, ours, before) => {
      const other = `${before}${key}z`
      const index = new StretchIndex([[`${ours}${key}`, 0]], key.length)
      expect(index.sharedWith(other).has(before.length)).toBe(true)
      expect(new PhraseIndex([{ key }]).foundIn(other)).toEqual([{ key }])
    }),
  )
})

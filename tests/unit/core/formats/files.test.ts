import { randomBytes } from 'node:crypto'
import { posix, win32 } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isContainedPath, portableFiles } from '#core/lib/formats/files'
import { Refusal } from '#core/lib/text/problem'
import { seeded } from '#tests/support/property'
import { declaring, unzipFiles, zipFiles, zipOf } from '#tests/support/zips'

const textsIn = (zip) =>
  Object.fromEntries(
    [...unzipFiles(zip, 'a.zip')].map(([path, body]) => [path, Buffer.from(body).toString()]),
  )

describe('a zip', () => {
  test('gives back any files', () => {
    const path = fc.stringMatching(/^[a-zñ]{1,5}(\/[a-zé]{1,5})?\.md$/)
    fc.assert(
      fc.property(fc.dictionary(path, fc.string({ unit: 'grapheme' })), (files) => {
        expect(textsIn(zipFiles(new Map(Object.entries(files))))).toEqual({ ...files })
      }),
      seeded(50),
    )
  })

  test('gives back a file of many chunks, and more files than 16 bits count', () => {
    const big = randomBytes(200_000).toString('hex')
    expect(textsIn(zipOf({ big }))).toEqual({ big })
    const many = Object.fromEntries(Array.from({ length: 65_540 }, (_, at) => [`f${at}`, '']))
    expect(unzipFiles(zipOf(many, 0), 'a.zip').size).toBe(65_540)
  })

  test('with any byte changed is refused, or gives the same contents', () => {
    const files = { 'a.json': '{"score": 2}', 'b.json': '{"score": 1}'.repeat(20) }
    fc.assert(
      fc.property(
        fc.constantFrom(0, 1),
        fc.nat(),
        fc.integer({ min: 1, max: 255 }),
        (level, at, mask) => {
          const zip = zipOf(files, level)
          zip[at % zip.length] ^= mask
          let read
          try {
            read = textsIn(zip)
          } catch (error) {
            expect(error).toBeInstanceOf(Refusal)
            return
          }
          // No checksum covers a name.
          expect(Object.values(read)).toEqual(Object.values(files))
        },
      ),
      seeded(1000),
    )
  })

  test('is refused when damage makes a file look like a folder', () => {
    const zip = Buffer.from(zipOf({ 'a.json': '{}', 'b.json': '{}' }, 1))
    zip.write('/', zip.lastIndexOf('b.json') + 5)
    expect(() => textsIn(zip)).toThrow(Refusal)
  })

  test('names its files alike, whatever system made it', () => {
    const fromWindows = Buffer.from(
      zipOf({ 'dise#o\\a.md': 'x' }).toString('latin1').replaceAll('#o\\', '\xa4o\\'),
      'latin1',
    )
    const others = [
      zipOf({ './diseño/a.md': 'x' }),
      zipOf({ ['diseño/a.md'.normalize('NFD')]: 'x' }),
    ]
    for (const zip of [fromWindows, ...others]) expect(textsIn(zip)).toEqual({ 'diseño/a.md': 'x' })
  })

  test('from Windows may have accented capitals in a name', () => {
    const zip = zipOf({ '####.md': 'x' }).toString('latin1').replaceAll('####', '\xb5\xd6\xe0\xe9')
    expect(textsIn(Buffer.from(zip, 'latin1'))).toEqual({ 'ÁÍÓÚ.md': 'x' })
  })

  const plain = zipOf({ a: randomBytes(40_000).toString('hex') })
  test.each([
    ['is cut short', plain.subarray(0, 5000), 'incomplete'],
    ['has a password', declaring(plain, 'flags', 1), 'has a password'],
    ['uses Deflate64', declaring(plain, 'method', 9), 'Unpack it yourself'],
    ['holds more than it says', declaring(plain, 'size', 10), 'is damaged at a'],
    ['would unpack a thousandfold', declaring(plain, 'size', 2 ** 30), 'unpack to 1,024 MB'],
    ['has two files at one path', zipOf({ 'a/b': '1', 'a\\b': '2' }), 'two different files'],
  ])('that %s says so', (_, zip, reason) => expect(() => textsIn(zip)).toThrow(reason))
})

describe('a path to write', () => {
  const pathsOf = (...paths) => [...portableFiles(new Map(paths.map((path) => [path, '']))).keys()]

  test.each([
    '../a',
    'a/../../b',
    '/a',
    '..\\a',
    'C:a',
    'a/.. /b',
    'a:stream',
    '\\\\host\\a',
    'a\0',
  ])('%j is refused', (path) => expect(() => pathsOf(path)).toThrow('outside the chosen folder'))

  test('that Windows would misread or merge is renamed', () => {
    expect(pathsOf('aux/NUL.json', 'v1./a?.md', 'GPT/a.md', 'gpt/a.md', 'console/ñ 1.md')).toEqual([
      'aux_/NUL_.json',
      'v1_/a_.md',
      'GPT/a.md',
      'gpt/a~2.md',
      'console/ñ 1.md',
    ])
  })

  test('stays under its folder on every system, and is settled after one pass', () => {
    const pieces = fc.constantFrom('/', '\\', '.', '..', ' ', 'C:', 'con', 'a', 'A', '?')
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 6 }), (parts) => {
        fc.pre(isContainedPath(parts.join('')))
        const [path] = pathsOf(parts.join(''))
        expect(posix.resolve('/out', path)).toMatch(/^\/out\/./)
        expect(win32.resolve('D:\\out', path)).toMatch(/^D:\\out\\./)
        expect(path).not.toMatch(/(^|\/)con *($|[./])|[. ]($|\/)|\?/)
        expect(pathsOf(path)).toEqual([path])
      }),
      seeded(300),
    )
  })
})

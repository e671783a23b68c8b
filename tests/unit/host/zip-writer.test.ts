import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import fc from 'fast-check'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { zipStream } from '#host/storage/disk/zip-writer'
import { seeded } from '#tests/support/property'
import { unzipFiles } from '#tests/support/zips'

const textsOf = (entries) => entries.map(([path, body]) => [path, Buffer.from(body).toString()])

/** By fflate's reader, and by ours, which checks each CRC. */
async function expectReadBack(files, expected = files) {
  const zip = await buffer(zipStream(files))
  expect(textsOf(Object.entries(unzipSync(zip)))).toEqual(expected)
  expect(textsOf([...unzipFiles(zip, 'a.zip')])).toEqual(expected)
}

test('any files come back, whether given whole or in pieces', async () => {
  const path = fc.stringMatching(/^[a-zñ]{1,5}(\/[a-zé]{1,5})?\.md$/)
  const text = fc.string({ unit: 'grapheme' })
  await fc.assert(
    fc.asyncProperty(fc.dictionary(path, fc.oneof(text, fc.array(text))), (byPath) => {
      const files = Object.entries(byPath)
      const whole = files.map(([name, content]) => [name, [content].flat().join('')])
      return expectReadBack(files, whole)
    }),
    seeded(50),
  )
})

test('a file of several megabytes comes back, and so does the one after it', async () => {
  const pieces = Array.from({ length: 5 }, () => randomBytes(400_000).toString('base64'))
  const last = ['last.md', 'presión']
  await expectReadBack([['big.txt', pieces], last], [['big.txt', pieces.join('')], last])
})

test('more files than 16 bits count all come back', async () => {
  await expectReadBack(Array.from({ length: 65_540 }, (_, at) => [`f${at}`, '']))
})

const PYTHON_READS = `
import io, json, sys, zipfile
held = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))
last = held.infolist()[-1]
print(json.dumps([held.testzip(), len(held.infolist()), last.filename, last.date_time, held.read(last).decode()]))`

test.skipIf(spawnSync('python3', ['-V']).status !== 0).each([2, 65_535, 65_536])(
  'Python reads a zip of %i files',
  async (count) => {
    const files = Array.from({ length: count - 1 }, (_, at) => [`f${at}`, ''])
    const input = await buffer(zipStream([...files, ['año/ñ.md', 'presión']]))
    const { stdout } = spawnSync('python3', ['-c', PYTHON_READS], { input })
    expect(JSON.parse(stdout)).toEqual([null, count, 'año/ñ.md', [2000, 1, 1, 0, 0, 0], 'presión'])
  },
)

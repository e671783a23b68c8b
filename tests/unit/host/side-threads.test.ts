import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { explained } from '#host/storage/disk/errors'
import { writeFolder } from '#host/storage/disk/folder-writer'
import { CHORE_BYTES } from '#host/storage/disk/side-threads'
import { filesOf, scratchFolder } from '#tests/support/benchmarks'

test('files of every size are written whole, over many loads', async () => {
  const sizes = [0, CHORE_BYTES - 1, CHORE_BYTES, CHORE_BYTES, CHORE_BYTES + 1, 1]
  const texts = [
    ...sizes.map((size, at) => String(at).repeat(size)),
    ...Array.from({ length: 900 }, (_, at) => `presión ${at}`),
  ]
  const files = texts.map((text, at) => [`${at % 3}/${at}.md`, text])
  const root = scratchFolder()
  const written = await writeFolder(root, [...files, ['pieces.md', ['a', '', 'ñ']]])
  await written.flush()
  expect(filesOf(root)).toEqual({ ...Object.fromEntries(files), 'pieces.md': 'añ' })
})

test('a failure on another thread is told with its file, and ends the writing', async () => {
  const root = scratchFolder()
  const taken = join(root, '3.md')
  writeFileSync(taken, 'earlier')
  const files = Array.from({ length: 20_000 }, (_, at) => [`${at}.md`, 'new'])
  const failure = await writeFolder(root, files).catch((error) => error)
  expect(explained(failure).reason.params).toEqual({ path: taken, code: 'EEXIST' })
  expect(readFileSync(taken, 'utf8')).toBe('earlier')
  expect(readdirSync(root).length).toBeLessThan(files.length - 200)
})

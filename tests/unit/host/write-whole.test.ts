import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openSource } from '#host/storage/disk/sources'
import { writeWhole } from '#host/storage/disk/write'
import { scratchFolder } from '#tests/support/benchmarks'

const TARGETS = ['export', 'export.zip']

test.each(TARGETS)('%s gets names that every system can store', async (name) => {
  const folder = scratchFolder()
  const files = ['aux/a.md', 'aux/A.md'].map((path) => [path, 'text'])
  await writeWhole(join(folder, name), files)
  expect(readdirSync(folder)).toEqual([name])
  expect(openSource(join(folder, name)).paths.sort()).toEqual(['aux_/A~2.md', 'aux_/a.md'])
})

test.each(TARGETS)('nothing is left of %s if it is stopped halfway', async (name) => {
  const folder = scratchFolder()
  function* files() {
    yield ['golds/a.md', 'private']
    throw new Error('Cancelled')
  }
  await expect(writeWhole(join(folder, name), files())).rejects.toThrow('Cancelled')
  const leaving = ['a.md', '../b.md'].map((path) => [path, ''])
  await expect(writeWhole(join(folder, name), leaving)).rejects.toThrow('../b.md')
  expect(readdirSync(folder)).toEqual([])
})

import { open, readFile, writeFile } from 'node:fs/promises'
import { join, parse } from 'node:path'
import { expect, test } from 'vitest'
import { makeFolder } from '#host/storage/disk/names'
import { writeAtomically } from '#host/storage/disk/write'
import { scratchFolder } from '#tests/support/benchmarks'

// Only Windows refuses these, so they say something only under `npm run test:windows`.
const onWindows = test.runIf(process.platform === 'win32')

onWindows('a file that is open for a moment is replaced once it is closed', async () => {
  const path = join(scratchFolder(), 'ajustes.json')
  await writeFile(path, 'antes')
  const held = await open(path)
  setTimeout(() => held.close(), 500)
  await writeAtomically(path, 'después')
  expect(await readFile(path, 'utf8')).toBe('después')
})

onWindows('a drive’s root can be saved to', async () => {
  expect(await makeFolder(parse(scratchFolder()).root)).toBe(false)
})

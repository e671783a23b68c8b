import { writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { cleanText } from '#core/lib/text/decode'
import { readAhead } from '#host/storage/disk/read-ahead'
import { scratchFolder } from '#tests/support/benchmarks'

const SAVED_AS = [
  (text) => text,
  (text) => `\uFEFF${text}`,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.normalize('NFD'),
  (text) => Buffer.from(text, 'latin1'),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
]

test('gives each file its own text however it was saved, and leaves a large or missing one to the caller', async () => {
  const root = scratchFolder() + sep
  const paths = Array.from({ length: 900 }, (_, at) => `${at}.txt`)
  const textOf = (at) => (at === 700 ? 'x'.repeat(300_000) : `${at % 2 ? 'año' : 'day'}\n${at}`)
  for (const [at, path] of paths.entries())
    if (at !== 701) writeFileSync(join(root, path), SAVED_AS[at % SAVED_AS.length](textOf(at)))

  // It never waits for its thread, so give that more and more of a head start.
  let served = []
  for (let wait = 100; served.filter(Boolean).length < paths.length - 2; wait *= 2) {
    const ahead = readAhead(root, paths)
    await setTimeout(wait)
    expect(ahead.take('5.txt')).toBeUndefined()
    served = paths.map((path) => ahead.take(path))
    ahead.stop()
  }
  expect(
    served.map((content) => (content instanceof Uint8Array ? cleanText(content) : content)),
  ).toEqual(paths.map((_, at) => (at === 700 || at === 701 ? undefined : textOf(at))))
}, 60_000)

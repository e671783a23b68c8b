import { writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { decodeText } from '#core/text/decode'
import { readAhead } from '#host/disk/read-ahead'
import { scratchFolder } from '#tests/support/benchmarks'

test('gives each file its own bytes, and leaves a large or missing one to the caller', async () => {
  const root = scratchFolder() + sep
  const paths = Array.from({ length: 900 }, (_, at) => `${at}.txt`)
  const textOf = (path: string) => (path === '700.txt' ? 'x'.repeat(300_000) : `año ${path}`)
  for (const path of paths) if (path !== '701.txt') writeFileSync(join(root, path), textOf(path))

  // It never waits for its thread, so give that more and more of a head start.
  let served: (string | undefined)[] = []
  for (let wait = 100; !served[0] || !served.at(-1) || !served[699] || !served[702]; wait *= 2) {
    const ahead = readAhead(root, paths)
    await setTimeout(wait)
    expect(ahead.take('5.txt')).toBeUndefined()
    served = paths.map((path) => ahead.take(path)).map((bytes) => bytes && decodeText(bytes))
    ahead.stop()
  }
  expect([served[700], served[701]]).toEqual([undefined, undefined])
  expect(paths.filter((path, at) => served[at] && served[at] !== textOf(path))).toEqual([])
}, 60_000)

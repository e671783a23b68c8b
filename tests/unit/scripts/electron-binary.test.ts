import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '#tests/support/benchmarks'
import { electronBinary } from '../../../scripts/electron-binary.js'

// The watchdog's seconds pass only when a test says so.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  return () => vi.useRealTimers()
})

function packageWith(installer) {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'install.js'), installer)
  return folder
}

test('an installer that succeeds gives the binary that it names', async () => {
  const folder = packageWith(`require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`)
  expect(await electronBinary(folder)).toBe(join(folder, 'dist', 'electron'))
})

test('a refused download gives none', async () => {
  expect(await electronBinary(packageWith('process.exit(1)'))).toBeUndefined()
})

test('a download that is never answered is given up', async () => {
  const silent = createServer(() => undefined).listen(0, '127.0.0.1')
  await once(silent, 'listening')
  onTestFinished(() => silent.close().closeAllConnections())
  const installer = `require('http').get('http://127.0.0.1:${silent.address().port}')`
  const binary = electronBinary(packageWith(installer))
  await once(silent, 'request')
  vi.advanceTimersByTime(7000)
  expect(await binary).toBeUndefined()
})

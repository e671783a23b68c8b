import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { scratchFolder } from '#tests/support/benchmarks'
import { ROOT } from '#tests/support/command'
import { standInElectron } from '#tests/support/electron'

const electron = vi.hoisted(() => ({}))
vi.mock('electron', () => electron)

test('--check-installation writes the report, and fails if one step does', async () => {
  const home = scratchFolder()
  const report = join(home, 'report.txt')
  const { module, seen, loadPage, becomeReady } = standInElectron({ 'check-installation': report })
  const { app } = Object.assign(electron, module)
  vi.stubEnv('OSMARK_HOME', home)
  await import(join(ROOT, 'out/main/index.js'))
  becomeReady()
  await vi.waitUntil(() => seen.handlers.size)
  expect(seen.url).toBe('osmark://app/?check')

  const args = [[{ step: 'editor' }, { step: 'index', failure: 'TypeError' }], 'Chromium']
  await loadPage().osmark.call(JSON.stringify({ area: 'support', method: 'check', args }))
  await vi.waitUntil(() => app.exit.mock.calls.length, { timeout: 60_000 })
  expect(app.exit.mock.calls).toEqual([[1]])
  expect(readFileSync(report, 'utf8')).toContain(
    'save: ok\nreopen: ok\nsign: ok\neditor: ok\nindex: FAILED TypeError\n',
  )
})

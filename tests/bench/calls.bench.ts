import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { stringify } from 'yaml'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { scratchFolder } from '#tests/support/benchmarks'
import { PROGRAM, started } from '#tests/support/command'
import { standIn } from '#tests/support/judging'
import { RESPONSES } from '#tests/support/response-tables'
import { hasShared, PROMPT } from '#tests/support/shared'
import { callHost } from '../e2e/support/app'
import { launch } from './support/app'
import { meterFor } from './support/memory'
import { simulatedFolder } from './support/sizes'

/** 2,000 responses to judge, and 100 cases to ask 20 times. */
const SIZE = { name: '2,000 calls', cases: 100, subjects: 20 }
const CALLS = 2000
const [{ answer, confidence }] = RESPONSES

/** It answers at once, and forgets what it was sent. */
async function instantServer() {
  const server = await standIn(({ schema, number }) => {
    server.calls[number - 1] = undefined
    return schema.properties.confidence && { content: { ...answer, confidence } }
  })
  return server
}

describe.skipIf(!hasShared)('against a server on loopback that answers at once', () => {
  test('the commands', async () => {
    const [server, entries, measure] = [await instantServer(), scratchFolder(), meterFor(SIZE)]
    const entry = { provider: 'Maker', ...server.endpoint }
    const files = {
      'subjects/endpoints.yaml': { subjects: [{ subject_id: 'new-model', ...entry }] },
      // The simulator writes a registry.yaml of its own.
      'judges/registry.yml': { judges: [{ judge_id: 'J09', ...entry }] },
    }
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(entries, path)), { recursive: true })
      writeFileSync(join(entries, path), stringify(content))
    }
    const shared = [
      simulatedFolder(SIZE),
      PROMPT,
      entries,
      '--waive',
      'Simulated',
      '--send-golds-to',
      '127.0.0.1',
    ]
    for (const [command, ...own] of [
      ['collect', '--subject', 'new-model', '--runs', '20'],
      ['judge', '--judge', 'J09'],
    ]) {
      const args = [PROGRAM, command, ...shared, ...own, '--out', scratchFolder()]
      const { status, stderr } = await measure(`osmark ${command}`, () =>
        started(process.execPath, args),
      )
      expect([status, server.calls.splice(0).length], stderr).toEqual([0, CALLS])
    }
  })

  test('the app', async () => {
    const [server, app, measure] = [
      await instantServer(),
      await launch(scratchFolder()),
      meterFor(SIZE),
    ]
    const call = (name, ...args) => callHost(app, name, ...args)
    await app.createWorkspace()
    const folders = await Promise.all(
      [simulatedFolder(SIZE), PROMPT].map((path) => call('paths.pick', path, 'folder')),
    )
    await call('transfer.import', folders, false)
    await call('judges.consentTo', server.origin)
    for (const [role, kind, who] of [
      ['judge', 'judge', 'J09'],
      ['subject', 'collect', 'new-model'],
    ]) {
      await call(
        'judges.saveModel',
        { role, id: who, provider: 'Maker', endpoint: server.endpoint },
        '',
        true,
      )
      const request = {
        kind,
        who,
        version: 'v1.0',
        onlyUnscored: true,
        runs: 20,
        opaqueIds: false,
        waiver: 'Simulated',
      }
      await measure(`${kind} in the app`, async () => {
        await call(
          'judges.start',
          request,
          DEFAULT_LIMITS,
          (await call('judges.prepare', request)).stamp,
        )
        // As often as the screen asks.
        while ((await call('judges.overview')).runs.some(({ state }) => state === 'running'))
          await setTimeout(700)
      })
      expect(server.calls.splice(0)).toHaveLength(CALLS)
    }
  })
})

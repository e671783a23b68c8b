import { onTestFinished, vi } from 'vitest'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { EXAMPLE, readFolders } from './benchmarks'
import { startModelServer } from './model-server'

export async function standIn(answer, tls) {
  const server = await startModelServer(answer, tls)
  onTestFinished(server.close)
  return server
}

/** The example, with a judge J09 that can be called at `endpoint`. */
export async function exampleWithJudge(
  endpoint = { api: 'openai', base_url: 'http://127.0.0.1', model: 'model-1' },
) {
  const { benchmark } = await readFolders(EXAMPLE)
  benchmark.judges.push({ judge_id: 'J09', provider: 'Maker', ...endpoint })
  return benchmark
}

export const CHOICES = { version: 'v1.0', limits: DEFAULT_LIMITS }

/** Starts a judge's run in the example, through a Host's `call`, and waits for its first four calls. */
export async function startJudging(call, server) {
  const request = { kind: 'judge', who: 'J09', version: 'v1.0' }
  const judge = { role: 'judge', id: 'J09', provider: 'Maker', endpoint: server.endpoint }
  await call('workspace', 'openExample')
  await call('judges', 'saveModel', judge, '', true)
  await call('judges', 'consentTo', server.origin)
  const { stamp } = (await call('judges', 'prepare', request)).value
  await call('judges', 'start', request, DEFAULT_LIMITS, stamp)
  await vi.waitUntil(() => server.calls.length === 4, 60_000)
}

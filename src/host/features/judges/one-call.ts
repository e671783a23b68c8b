import type { Aid } from '#core/features/judges/aids'
import { clearanceFor } from '#core/features/judges/clearance'
import { isSameModel } from '#core/features/judges/endpoint'
import { adviseOn } from '#core/features/judges/explain'
import { DEFAULT_LIMITS } from '#core/features/judges/limits'
import { keptOf } from '#core/features/judges/model-call'
import { judgeEndpointOf } from '#core/features/judges/runs'
import { readAgainst } from '#core/io/lone-object'
import { refuseIfUnsettled } from '#core/journal/unsettled'
import { objectSchema } from '#core/lib/schema/json-schema'
import { Refusal } from '#core/lib/text/problem'
import type { Endpoint } from '#core/model/endpoint.schema'
import type { Attempt } from '#core/model/run.schema'
import type { Session } from '#host/storage/session'
import { modelClient } from './client'
import { drive } from './drive'
import { keyOf } from './keys'
import type { Network } from './network'
import { trustedHostOf } from './servers'

/** Somebody is watching the button. */
const TEST_SECONDS = 60
const AID_SECONDS = 180

/** A call with a schema, as every real one has, and nothing of the benchmark in it. */
export async function testConnection(endpoint: Endpoint, key?: string, network?: Network) {
  const schema = objectSchema({ ready: { type: 'integer', enum: [1] } })
  const request = {
    system: 'Reply with JSON only.',
    user: 'Reply with {"ready": 1}.',
    schemaName: 'test',
    schema,
  }
  const reply = await modelClient(endpoint, TEST_SECONDS, key, network)(request)
  const failure = reply.failure ?? readAgainst(schema, reply.raw).failure
  if (failure) throw new Refusal(adviseOn(failure))
  const served = reply.served_model ?? endpoint.model
  return { served, isPinned: isSameModel(served, endpoint.model) }
}

export async function askAid<Result>(
  session: Session,
  judge: string,
  aid: Aid<Result>,
  network: Network,
): Promise<Result> {
  refuseIfUnsettled(session.ledger, [])
  const endpoint = judgeEndpointOf(session.benchmark(), judge)
  const attempts: Attempt[] = []
  await drive(
    { endpoint, limits: { ...DEFAULT_LIMITS, timeout_seconds: AID_SECONDS } },
    {
      tasks: [aid.task],
      past: [],
      network,
      key: keyOf(session, endpoint, { role: 'judge', id: judge }),
      clearance: await clearanceFor(session.benchmark(), { endpoint }),
      trustedHost: () => trustedHostOf(session.ledger, endpoint),
      signal: new AbortController().signal,
      record: async (_, attempt) => void attempts.push(attempt),
    },
  )
  const kept = keptOf(attempts)
  if (kept) return aid.resultOf(kept.raw)
  throw new Refusal(adviseOn(attempts.at(-1)?.failure ?? { kind: 'unreachable' }))
}

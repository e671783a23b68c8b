import { isLoopback } from '#core/features/anonymize/gate'
import { obstaclesTo, type Clearance } from '#core/features/judges/clearance'
import { judgeCommandPhrases as phrases } from '#core/features/judges/judges.phrases'
import type { ModelCall } from '#core/features/judges/model-call'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { ModelRun } from '#core/model/run.schema'
import { complain, someOf, warn } from '../terminal'

/** Refuses the whole run before its first call, rather than stop halfway at a case that may not go. */
export function checkRunCleared(
  run: ModelRun,
  tasks: ModelCall[],
  clearance: Clearance,
  trusted?: string,
): void {
  const { needConsent, needWaiver } = obstaclesTo(tasks, clearance, trusted)
  const host = new URL(run.endpoint.base_url).hostname
  const reasons = [
    ...(needWaiver.length ? [message(phrases.needWaiver, { cases: someOf(needWaiver) })] : []),
    ...(needConsent.length
      ? [message(phrases.needConsent, { kind: run.kind, host, cases: someOf(needConsent) })]
      : []),
  ]
  const last = reasons.pop()
  complain(...reasons)
  if (last) throw new Refusal(last)
}

/** The only thing that is read from the environment is the variable that the entry names. */
export function keyFor({
  who: id,
  endpoint: { api_key_env: name, base_url },
}: ModelRun): string | undefined {
  if (!name) return undefined
  if (!/^[A-Za-z_]\w*$/.test(name)) throw new Refusal(phrases.notAVariable, { id })
  const key = process.env[name]?.trim()
  if (key) return key
  const missing = message(phrases.noKey, { name, host: new URL(base_url).host })
  if (!isLoopback(base_url)) throw new Refusal(missing)
  warn(missing)
  return undefined
}

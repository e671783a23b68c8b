import { setTimeout } from 'node:timers/promises'
import type { Clearance } from '#core/features/judges/clearance'
import { judgePhrases } from '#core/features/judges/judges.phrases'
import type { ModelCall } from '#core/features/judges/model-call'
import { runTasks, type RunnerOptions, type Stop } from '#core/features/judges/runner'
import { Refusal } from '#core/lib/text/problem'
import type { ModelRun } from '#core/model/run.schema'
import { modelClient } from './client'
import type { Network } from './network'

export interface Drive extends Pick<
  RunnerOptions,
  'tasks' | 'past' | 'announce' | 'record' | 'signal' | 'isAbandoned'
> {
  key?: string
  network?: Network
  clearance: Clearance
  /** Asked anew for each call, since consent can be withdrawn during a run. */
  trustedHost(): string | undefined
}

/** The one place where a case goes to a model, for the commands and the app alike. */
export function drive(
  { endpoint, limits }: Pick<ModelRun, 'endpoint' | 'limits'>,
  { key, network, clearance, trustedHost, ...options }: Drive,
): Promise<Stop | undefined> {
  return runTasks({
    ...options,
    endpoint,
    limits,
    call: modelClient(endpoint, limits.timeout_seconds, key, network),
    sleep: (milliseconds, signal) =>
      setTimeout(milliseconds, undefined, { signal }).catch(() => undefined),
    permit: (task) => checkCleared(task, clearance, trustedHost()),
  })
}

export function checkCleared(task: ModelCall, clearance: Clearance, trustedHost?: string): void {
  const [objection] = clearance(task, trustedHost)
  if (!objection) return
  const id = task.about.document.case_id
  throw new Refusal(judgePhrases.blocked, { id, reason: objection.message })
}

import { groupBy, oncePerObject } from '#core/lib/collections'
import { runName } from '#core/model/benchmark'
import { latest } from '#core/model/merge'
import type { Provenance } from '#core/model/response.schema'
import { ModelRun } from '#core/model/run.schema'
import type { Ledger } from './ledger'
import { defineKind } from './record'

export const MODEL_RUN = defineKind('model-run', ModelRun, latest)

const byName = oncePerObject((runs: [string, ModelRun][]) =>
  groupBy(
    runs,
    ([, { who, subject }]) => subject && runName({ subject_id: who, run_id: subject.run_id }),
  ),
)

/** Osmark 0.1.0 recorded the prompt's hash with the run that collected a response, and not with the response. */
export function promptOfRun(
  ledger: Ledger,
  caseKey: string,
  provenance?: Provenance,
): string | undefined {
  if (!provenance || ledger.countOf(MODEL_RUN) === 0) return undefined
  const runs = byName(ledger.all(MODEL_RUN)).get(runName(provenance))
  return runs?.find(([, { items }]) => items.includes(caseKey))?.[1].prompts
}

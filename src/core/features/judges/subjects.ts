import { isLoopback } from '#core/features/anonymize/gate'
import { parseYaml, Unreadable, writeYaml } from '#core/lib/formats/structured'
import { describePath, faultsOf } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import type { Attachment, Benchmark } from '#core/model/benchmark'
import { EndpointsFile, type Effort, type Endpoint } from '#core/model/endpoint.schema'
import type { Subject } from '#core/model/registry.schema'
import type { ModelRun } from '#core/model/run.schema'
import { endpointOf, temperatureOf, trackOf } from './endpoint'
import { judgePhrases as phrases } from './judges.phrases'

const ENDPOINTS_PATH = 'subjects/endpoints.yaml'

type SubjectEntry = EndpointsFile['subjects'][number]

/** One subject to collect from. A sweep has one for each level of effort. */
export interface Contender {
  id: string
  provider: string
  version: string
  endpoint: Endpoint
}

function endpointsFileOf({ attachments }: Benchmark) {
  return attachments.find(({ path }) => /^subjects\/endpoints\.ya?ml$/i.test(path))
}

export function subjectEntriesOf(benchmark: Benchmark): SubjectEntry[] {
  const file = endpointsFileOf(benchmark)
  if (!file) return []
  const where = file.path
  try {
    const value = parseYaml(file.text)
    const [fault] = faultsOf(EndpointsFile, value)
    if (!fault) return (value as EndpointsFile).subjects
    const field = describePath(fault.path) || 'subjects'
    throw new Refusal(phrases.badEndpoint, { where, field, reason: fault.message })
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    throw new Refusal(phrases.badEndpoint, {
      where,
      field: error.place ?? 'subjects',
      reason: error.reason,
    })
  }
}

export function withSubjectEntries(benchmark: Benchmark, subjects: SubjectEntry[]): Attachment {
  return { path: endpointsFileOf(benchmark)?.path ?? ENDPOINTS_PATH, text: writeYaml({ subjects }) }
}

function sweptId(id: string, effort: string) {
  return `${id}-${effort}`
}

/** The id of the entry that a run calls: a sweep's runs have ids of their own. */
export function entryIdOf(benchmark: Benchmark, { kind, who, endpoint }: ModelRun): string {
  const effort = endpoint.reasoning_effort
  if (kind !== 'collect' || !effort) return who
  const ids = subjectEntriesOf(benchmark).map(({ subject_id }) => subject_id)
  return ids.find((id) => sweptId(id, effort) === who) ?? who
}

/** With `efforts`, or a list as the entry's `reasoning_effort`, each level is a subject of its own. */
export function contendersOf(benchmark: Benchmark, id: string, efforts?: Effort[]): Contender[] {
  const entries = subjectEntriesOf(benchmark)
  const entry = entries.find(({ subject_id }) => subject_id === id)
  if (!entry) {
    const known = entries.map(({ subject_id }) => subject_id).join(', ') || '—'
    throw new Refusal(phrases.noSuchEntry, { id, file: ENDPOINTS_PATH, known })
  }
  const { model, reasoning_effort: given } = entry as Record<string, unknown>
  const registered = benchmark.subjects.find(({ subject_id }) => subject_id === id)
  const versions = registered?.versions ?? []
  const pinned =
    versions.find(({ subject_version }) => subject_version === model) ?? versions.at(-1)
  const policy: { kind?: string; reasoning_effort?: string } = pinned?.sampling_policy ?? {}
  const sampling = policy.kind === 'reasoning' ? { temperature: null } : {}
  const contender = (name: string, reasoning_effort: unknown): Contender => {
    const endpoint = endpointOf(
      { ...sampling, ...entry, reasoning_effort },
      `${ENDPOINTS_PATH}, ${id}`,
    )
    const provider = registered?.provider ?? entry.provider ?? new URL(endpoint.base_url).hostname
    return { id: name, provider, version: pinned?.subject_version ?? endpoint.model, endpoint }
  }
  const levels: unknown = efforts?.length ? efforts : given
  return Array.isArray(levels)
    ? [...new Set<string>(levels)].map((level) => contender(sweptId(id, level), level))
    : [contender(id, given ?? policy.reasoning_effort ?? null)]
}

/** Its entry in `subjects/registry.yaml`, with this version in it. */
export function registryEntryOf(
  benchmark: Benchmark,
  contender: Contender,
  today: string,
): Subject {
  const { id, provider, version, endpoint } = contender
  const held = benchmark.subjects.find(({ subject_id }) => subject_id === id)
  const versions = held?.versions ?? []
  if (held && versions.some(({ subject_version }) => subject_version === version)) return held
  const { reasoning_effort } = endpoint
  const added = {
    subject_version: version,
    registered_at: today,
    access_type: isLoopback(endpoint.base_url) ? 'local_weights' : 'api',
    sampling_policy: { kind: trackOf(reasoning_effort, temperatureOf(endpoint)), reasoning_effort },
  }
  return { ...{ subject_id: id, kind: 'llm', provider }, ...held, versions: [...versions, added] }
}

/** The day's first run id that no response, failed call or other run of this subject has. */
export function freeRunId(
  benchmark: Benchmark,
  id: string,
  today: string,
  runs: ModelRun[],
): string {
  const taken = [
    ...benchmark.cases
      .flatMap(({ responses }) => responses)
      .flatMap(({ provenance }) => (provenance?.subject_id === id ? provenance.run_id : [])),
    ...benchmark.attachments.map(({ path }) => path).filter((path) => path.includes(`/${id}/`)),
    ...runs.flatMap(({ who, subject }) => (who === id && subject ? subject.run_id : [])),
  ]
  for (let number = 1; ; number++) {
    const runId = `run-${today}-${String(number).padStart(3, '0')}`
    if (!taken.some((name) => name.includes(runId))) return runId
  }
}

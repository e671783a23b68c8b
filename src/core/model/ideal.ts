import { isRecord } from '#core/lib/collections'
import { tryJson, writeJson } from '#core/lib/formats/structured'
import { conforms } from '#core/lib/schema/validate'
import type { Attachment, Benchmark } from './benchmark'
import type { BenchmarkCase } from './benchmark.schema'
import { packOf } from './edition'
import { IDEAL_STATUSES, IdealResponse } from './ideal.schema'
import { latest } from './merge'
import { defineTopic, notesOn } from './notes'

/** Each saving is a note of its own, so that no earlier text is lost. The latest holds. */
export const IDEAL = defineTopic('ideal-response', IdealResponse, latest)

const pathOf = ({ version, document: { case_id } }: BenchmarkCase) =>
  `ideal_responses/${version}/${case_id}_ideal.json`

/** The file that came with an import, and what has been saved here since it was written. */
function sourcesOf({ attachments }: Benchmark, entry: BenchmarkCase) {
  const parsed = tryJson(attachments.find(({ path }) => path === pathOf(entry))?.text ?? '')
  const file = isRecord(parsed) ? parsed : undefined
  const written = Date.parse(String(file?.last_updated_at ?? file?.created_at))
  return { file, notes: notesOn(entry, IDEAL).filter(({ at }) => !(Date.parse(at) <= written)) }
}

export function idealOf(benchmark: Benchmark, entry: BenchmarkCase): IdealResponse | undefined {
  const { file, notes } = sourcesOf(benchmark, entry)
  if (notes.length || !file) return notes.at(-1)?.value
  const fields = packOf(benchmark, entry).criteria.flatMap(({ key }) =>
    key in file ? [[key, file[key]]] : [],
  )
  const ideal = {
    answer: Object.fromEntries(fields),
    confidence: file.confidence,
    text: file.expert_chain_of_thought ?? '',
    status: IDEAL_STATUSES.find((status) => status === file.status) ?? 'draft',
  }
  return conforms(IdealResponse, ideal) ? ideal : undefined
}

/** The committee's files, for the cases whose ideal response was written or changed here. */
export function idealFiles(benchmark: Benchmark): Attachment[] {
  return benchmark.cases.flatMap((entry) => {
    if (!entry.notes.some(({ topic }) => topic === IDEAL.name)) return []
    const { file, notes } = sourcesOf(benchmark, entry)
    const [first, last] = [notes[0], notes.at(-1)]
    if (!first || !last) return []
    const { answer, confidence, text, status } = last.value
    const [major = 1, minor = 0] = String(file?.ideal_version ?? '1.0')
      .split('.')
      .map(Number)
    const earlier = Array.isArray(file?.authors) ? file.authors : []
    const content = {
      ...file,
      case_id: entry.document.case_id,
      benchmark_version: entry.version,
      ideal_version: `${major}.${minor + notes.length - (file ? 0 : 1)}.0`,
      status,
      authors: [...new Set([...earlier, ...notes.map(({ author }) => author)])],
      source_strategy: file?.source_strategy ?? 'expert-authored',
      created_at: file?.created_at ?? first.at,
      last_updated_at: last.at,
      ...answer,
      confidence,
      expert_chain_of_thought: text || undefined,
    }
    return { path: pathOf(entry), text: writeJson(content) }
  })
}

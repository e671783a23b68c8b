import { groupBy, mapValues } from '#core/lib/collections'
import { fingerprint, sameContent } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, Note } from '#core/model/benchmark.schema'
import { failId } from '#core/model/cited'
import { packOf } from '#core/model/edition'
import { bareScores } from '#core/model/long-text'
import { notesOn } from '#core/model/notes'
import { stampOf } from '#core/model/stamp'
import { countedOf } from '#core/scoring/counted'
import { GUIDANCE } from '#core/model/guidance'
import type { Guidance, GuidanceDraft, ScoredExample } from '#core/model/guidance.schema'

export const guidanceKey = (version: string): string => `judge-guidance/${version}`

export const NO_GUIDANCE: GuidanceDraft = { general: '', criteria: {}, cases: {}, shown: 0 }

export function guidanceOf(benchmark: { notes: Note[] }, version: string): Guidance | undefined {
  return notesOn(benchmark, GUIDANCE).findLast(({ value }) => value.version === version)?.value
}

/** Empty where it tells a judge nothing. Going back to earlier words gives the earlier stamp. */
export function guidanceStamp(guidance: Guidance | undefined): string {
  if (!guidance) return ''
  const { general, criteria, cases, shown, examples } = guidance
  const said = { general, criteria, cases, shown }
  return sameContent(said, NO_GUIDANCE) ? '' : fingerprint([said, examples]).slice(0, 16)
}

export function suppliersOf(guidance: Guidance | undefined): Set<string> {
  return new Set(
    Object.values(guidance?.examples ?? {}).flatMap((own) => own.map(({ subject }) => subject)),
  )
}

/** `suppliers` are the models whose responses may be shown as scored examples. */
export function nextGuidance(
  benchmark: Benchmark,
  version: string,
  draft: GuidanceDraft,
  suppliers: ReadonlySet<string>,
): Guidance {
  const written = (texts: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(mapValues(texts, (text) => text.trim())).filter(([, text]) => text),
    )
  const cases = draft.shown ? benchmark.cases.filter((entry) => entry.version === version) : []
  // One more than is shown, since a response never sees its own model's.
  const examples = cases.map((entry) => [
    entry.document.case_id,
    spreadOver(settledIn(benchmark, entry, suppliers), draft.shown + 1),
  ])
  return {
    version,
    number: (guidanceOf(benchmark, version)?.number ?? 0) + 1,
    general: draft.general.trim(),
    criteria: written(draft.criteria),
    cases: written(draft.cases),
    shown: draft.shown,
    examples: Object.fromEntries(examples) as Guidance['examples'],
  }
}

/** One response of each supplier, worst first. */
function settledIn(
  benchmark: Benchmark,
  entry: BenchmarkCase,
  suppliers: ReadonlySet<string>,
): ScoredExample[] {
  const settled = entry.responses.flatMap((response) => {
    const { subject_id: subject = '', run_id: run = '' } = response.provenance ?? {}
    const counted = suppliers.has(subject)
      ? countedOf(packOf(benchmark, entry), { entry, response })
      : undefined
    if (!counted?.scoring || counted.provisional || counted.rating.stale) return []
    const { criterion_scores, automatic_fails_triggered } = counted.scoring.form
    const scores = bareScores(criterion_scores) as ScoredExample['scores']
    const example = {
      subject,
      run,
      gold: stampOf(entry).marking,
      scores,
      fails: automatic_fails_triggered.map(failId),
    }
    return { example, worth: counted.outcome.critical ? -1 : counted.outcome.raw }
  })
  settled.sort(
    (a, b) =>
      a.worth - b.worth ||
      compareText(a.example.subject, b.example.subject) ||
      compareText(a.example.run, b.example.run),
  )
  return [...groupBy(settled, ({ example }) => example.subject).values()].flatMap(
    ([first]) => first?.example ?? [],
  )
}

function spreadOver<Item>(ordered: Item[], count: number): Item[] {
  if (ordered.length <= count) return ordered
  const places = Array.from({ length: count }, (_, at) =>
    Math.round((at * (ordered.length - 1)) / (count - 1)),
  )
  return ordered.filter((_, at) => places.includes(at))
}

/** The guidance that a new edition starts with. */
export function guidanceCarried(benchmark: Benchmark, from: string, to: string): Note[] {
  const note = notesOn(benchmark, GUIDANCE).findLast(({ value }) => value.version === from)
  if (!note || guidanceOf(benchmark, to)) return []
  return [{ ...note, key: guidanceKey(to), value: { ...note.value, version: to } }]
}

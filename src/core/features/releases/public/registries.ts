import { sureNamesIn } from '#core/features/anonymize/leaks/guesses'
import { TightText, withoutSpans } from '#core/features/anonymize/leaks/tight'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { Judge, Subject } from '#core/model/registry.schema'

// Registry entries are open, and may hold contacts, notes and addresses. Only these fields go out.
const SUBJECT_FIELDS = ['kind', 'description']
const VERSION_FIELDS = ['registered_at', 'access_type', 'provider_pins_id']
const SAMPLING_FIELDS = ['kind', 'reasoning_effort']

function plainFields(entry: object, names: string[]) {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value: unknown = Reflect.get(entry, name)
      return typeof value === 'string' || typeof value === 'boolean' ? [[name, value]] : []
    }),
  )
}

function withoutPeople(subject: Subject): object {
  const description: unknown = Reflect.get(subject, 'description')
  if (typeof description !== 'string') return subject
  // "Turbo" is also a town.
  const own = new TightText(`${subject.subject_id} ${subject.provider}`)
  const names = sureNamesIn(description).filter(({ text }) => !own.has(text))
  return { ...subject, description: withoutSpans(description, names) }
}

/** The subjects and judges that these cases mention. Any other may not be announced yet. */
export function publicRegistries(
  { subjects, judges }: Benchmark,
  cases: BenchmarkCase[],
): { subjects: Subject[]; judges: Judge[] } {
  const responses = cases.flatMap((entry) => entry.responses)
  const answered = new Set(responses.map(({ provenance }) => provenance?.subject_id))
  const raters = new Set(
    responses.flatMap(({ scorings }) => scorings.map(({ form }) => form.reviewer_id)),
  )
  return {
    subjects: subjects
      .filter(({ subject_id }) => answered.has(subject_id))
      .sort((a, b) => compareText(a.subject_id, b.subject_id))
      .map((subject) => ({
        subject_id: subject.subject_id,
        provider: subject.provider,
        ...plainFields(withoutPeople(subject), SUBJECT_FIELDS),
        versions: subject.versions?.map((version) => ({
          subject_version: version.subject_version,
          ...plainFields(version, VERSION_FIELDS),
          sampling_policy:
            version.sampling_policy && plainFields(version.sampling_policy, SAMPLING_FIELDS),
        })),
      })),
    judges: judges
      .filter(({ judge_id }) => raters.has(judge_id))
      .sort((a, b) => compareText(a.judge_id, b.judge_id))
      .map(({ judge_id, provider, model }) => ({ judge_id, provider, model })),
  }
}

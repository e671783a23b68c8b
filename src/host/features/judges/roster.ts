import { endpointFieldsOf, endpointOf, originOf } from '#core/features/judges/endpoint'
import { judgePhrases as phrases } from '#core/features/judges/judges.phrases'
import { checkJudgeId } from '#core/features/judges/runs'
import { subjectEntriesOf, withSubjectEntries } from '#core/features/judges/subjects'
import { ATTACHMENT, JUDGE } from '#core/journal/kinds'
import { membersOf } from '#core/journal/members'
import { change, type Change } from '#core/journal/record'
import { Refusal, unlessRefused } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { Endpoint } from '#core/model/endpoint.schema'
import type { ModelEntry, ModelForm, ModelRole } from '#host/contract/judges'
import type { Session } from '#host/storage/session'
import { keyChanges, keyOf } from './keys'
import { serverAt } from './servers'

/** A subject's is what the committee's registry allows. */
const IDS = { judge: /^[A-Za-z0-9][\w-]{1,63}$/, subject: /^[a-z0-9][a-z0-9_-]{1,63}$/ }

export function modelsOf(session: Session, role: ModelRole): ModelEntry[] {
  const benchmark = session.benchmark()
  const listed =
    role === 'judge'
      ? benchmark.judges.map((entry) => [entry.judge_id, entry] as const)
      : subjectEntriesOf(benchmark).map((entry) => [entry.subject_id, entry] as const)
  return listed.map(([id, entry]) => {
    // The page has no use for the variable's name, where someone may have pasted the key itself.
    const { api_key_env, ...endpoint } = endpointFieldsOf(entry)
    const registered =
      role === 'subject'
        ? benchmark.subjects.find(({ subject_id }) => subject_id === id)
        : undefined
    const provider = entry.provider ?? registered?.provider ?? ''
    // An entry may list several efforts, which is a sweep.
    const callable = unlessRefused(() => endpointOf({ ...entry, reasoning_effort: null }, ''))
    const server = callable && serverAt(session, originOf(callable))
    const hasKey = !!callable && !!keyOf(session, callable, { role, id })
    return { role, id, provider, endpoint, server, hasKey }
  })
}

export function saveChanges(
  session: Session,
  form: ModelForm,
  key: string,
  isNew: boolean,
): Change[] {
  const { role, id } = form
  const benchmark = session.benchmark()
  const held = modelsOf(session, role).find((entry) => entry.id.toLowerCase() === id.toLowerCase())
  if (held && isNew) throw new Refusal(phrases.idTaken, { id })
  if (!held && !IDS[role].test(id)) throw new Refusal(phrases.badId)
  const endpoint = endpointOf(form.endpoint, id)
  if (role === 'judge') {
    checkJudgeId(benchmark, id, membersOf(session.ledger))
    const model = held?.endpoint.model
    if (model && model !== endpoint.model && hasScored(benchmark, id))
      throw new Refusal(phrases.hasWork, { id, model })
  }
  const provider = form.provider.trim() || new URL(endpoint.base_url).hostname
  return [
    entryChange(session, role, id, { provider, ...endpoint }),
    ...keyChanges(session, endpoint, form, key),
  ]
}

/** A judge that has scored stays registered, since the report needs its maker. */
export function removeChange(session: Session, role: ModelRole, id: string): Change {
  const benchmark = session.benchmark()
  if (role === 'subject') {
    const file = withSubjectEntries(
      benchmark,
      subjectEntriesOf(benchmark).filter(({ subject_id }) => subject_id !== id),
    )
    return change(ATTACHMENT, file.path, file)
  }
  const held = session.ledger.get(JUDGE, id)
  if (!held || !hasScored(benchmark, id)) return change(JUDGE, id, null)
  const { provider, model } = held.entry
  return entryChange(session, role, id, { provider, model })
}

function entryChange(
  session: Session,
  role: ModelRole,
  id: string,
  fields: { provider: string; model?: string },
): Change {
  const benchmark = session.benchmark()
  if (role === 'judge') {
    const held = session.ledger.get(JUDGE, id)
    const entry = { judge_id: id, ...othersOf(held?.entry), ...fields }
    return change(JUDGE, id, { position: held?.position ?? benchmark.judges.length, entry })
  }
  const entries = subjectEntriesOf(benchmark)
  const at = entries.findIndex(({ subject_id }) => subject_id === id)
  const entry = { subject_id: id, ...othersOf(entries[at]), ...fields }
  const file = withSubjectEntries(benchmark, at < 0 ? [...entries, entry] : entries.with(at, entry))
  return change(ATTACHMENT, file.path, file)
}

/** Fields that the form does not show stay as they were. */
function othersOf(entry: object = {}) {
  const isOther = ([name]: [string, unknown]) =>
    name === 'api_key_env' || !Object.hasOwn(Endpoint.properties, name)
  return Object.fromEntries(Object.entries(entry).filter(isOther))
}

function hasScored({ cases }: Benchmark, id: string) {
  return cases.some(({ responses }) =>
    responses.some(({ scorings }) => scorings.some(({ form }) => form.reviewer_id === id)),
  )
}

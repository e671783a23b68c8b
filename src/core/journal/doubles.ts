import { groupBy } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import { compareText } from '#core/lib/text/fold'
import { runName } from '#core/model/benchmark'
import type {
  BenchmarkCase,
  BenchmarkResponse,
  BenchmarkScoring,
} from '#core/model/benchmark.schema'
import { lastTime, roleOf, withRivals } from '#core/model/rulings'
import { assignmentsByResponse } from './assignments'
import { CASE, RESPONSE } from './kinds'
import type { Ledger } from './ledger'
import { freezeHolding } from './pins'
import type { Kind } from './record'

// Two laptops may each have stored one case or response under a key of its own. They are read as
// one, with all the work done on either. Nothing is rewritten, so late work on either still counts.

/** By the list of notes, which the copies made of a response share. */
const joined = new WeakMap<object, BenchmarkResponse[]>()

/** The stored responses that this one stands for. */
export function partsOf(response: BenchmarkResponse): BenchmarkResponse[] {
  return joined.get(response.notes) ?? [response]
}

/** `cases` share a number in one edition. Any without a double is given back as it is. */
export function withoutDoubles(ledger: Ledger, cases: BenchmarkCase[]): BenchmarkCase[] {
  const revisions = ({ key }: BenchmarkCase) => ledger.history(CASE, key)
  const isEdited = (entry: BenchmarkCase) => Number(revisions(entry).length > 1)
  const ordered = bySeniority(ledger, CASE, cases).sort((a, b) => isEdited(b) - isEdited(a))
  const isDouble = (entry: BenchmarkCase, first: BenchmarkCase) =>
    !isEdited(entry) && sameContent(revisions(entry)[0]?.body, revisions(first)[0]?.body)
  return gather(ordered, isDouble).map(([first, ...doubles]) => {
    const all = [first, ...doubles]
    const responses = oneForEachRun(
      ledger,
      all.flatMap((entry) => entry.responses),
    )
    if (!responses && doubles.length === 0) return first
    const examples = all.flatMap((entry) => entry.examples ?? [])
    return {
      ...first,
      notes: all.flatMap(({ notes }) => notes),
      ...(examples.length && { examples }),
      responses: (responses ?? all.flatMap((entry) => entry.responses)).sort(byKey),
    }
  })
}

/** Another answer under one run's name is another run. Undefined if no two share a name. */
function oneForEachRun(ledger: Ledger, responses: BenchmarkResponse[]) {
  const byRun = groupBy(responses, ({ key, provenance }) =>
    provenance ? runName(provenance) : key,
  )
  if (byRun.size === responses.length) return undefined
  const taken = new Set(byRun.keys())
  const isDouble = (response: BenchmarkResponse, first: BenchmarkResponse) =>
    response.provenance?.subject_version === first.provenance?.subject_version &&
    sameContent(response.answer, first.answer) &&
    !awaitsWork(ledger, response)
  return [...byRun.values()].flatMap((alike) =>
    gather(bySeniority(ledger, RESPONSE, alike), isDouble).map((parts, at) => {
      const whole = { ...joinResponses(parts), ...(at > 0 && asFreeRun(parts[0], taken)) }
      joined.set(whole.notes, parts)
      return whole
    }),
  )
}

/** Someone is to score it under its own key, and may have begun. It is joined once they finish. */
function awaitsWork(ledger: Ledger, { key, scorings, notes }: BenchmarkResponse) {
  return (assignmentsByResponse(ledger).get(key) ?? []).some(({ member, task }) => {
    if (task === 'calibrate') return !notes.some(({ author }) => author === member)
    if (task === 'arbitrate') return !scorings.some((scoring) => roleOf(scoring) === 'arbiter')
    return !scorings.some(({ form }) => form.reviewer_id === member)
  })
}

function joinResponses(parts: Some<BenchmarkResponse>): BenchmarkResponse {
  const held = parts.flatMap(({ key, scorings }) =>
    scorings.map((scoring) => ({ rater: scoring.key.slice(key.length), scoring })),
  )
  const byRater = [...groupBy(held, ({ rater }) => rater)].sort(([a], [b]) => compareText(a, b))
  return {
    ...parts[0],
    notes: parts.flatMap(({ notes }) => notes).sort(byKey),
    scorings: byRater.map(([, own]) => joinScorings(own.map(({ scoring }) => scoring))),
  }
}

/** One rater's. An amendment keeps the id of the scoring that it replaces; any other is a rival. */
function joinScorings(scorings: BenchmarkScoring[]): BenchmarkScoring {
  const [last, ...earlier] = scorings.sort(
    (a, b) => lastTime(b) - lastTime(a),
  ) as Some<BenchmarkScoring>
  if (last.byJudge || earlier.length === 0) return last
  const isAmended = ({ form }: BenchmarkScoring) =>
    !!last.details?.amendedAt && form.evaluation_id === last.form.evaluation_id
  return withRivals(
    last,
    earlier.flatMap((one) => (isAmended(one) ? (one.rivals ?? []) : one)),
  )
}

function asFreeRun({ provenance }: BenchmarkResponse, taken: Set<string>) {
  if (!provenance) return {}
  const free = { ...provenance }
  for (let number = 1; taken.has(runName(free)); number++)
    free.run_id = provenance.run_id.slice(0, -3) + String(number).padStart(3, '0')
  taken.add(runName(free))
  return { provenance: free }
}

type Some<Item> = [Item, ...Item[]]

/** Puts each item behind the first earlier one that it is a double of. */
function gather<Item>(items: Item[], isDouble: (item: Item, first: Item) => boolean) {
  const groups: Some<Item>[] = []
  for (const item of items) {
    const group = groups.find(([first]) => isDouble(item, first))
    if (group) group.push(item)
    else groups.push([item])
  }
  return groups
}

/** What was frozen keeps its key and its name, and otherwise what came first does. */
function bySeniority<Item extends { key: string }>(ledger: Ledger, kind: Kind, items: Item[]) {
  const isFrozen = ({ key }: Item) => Number(!!freezeHolding(ledger, key))
  const came = ({ key }: Item) => ledger.history(kind, key)[0]?.at ?? ''
  return items.toSorted(
    (a, b) => isFrozen(b) - isFrozen(a) || compareText(came(a), came(b)) || byKey(a, b),
  )
}

function byKey(a: { key: string }, b: { key: string }) {
  return compareText(a.key, b.key)
}

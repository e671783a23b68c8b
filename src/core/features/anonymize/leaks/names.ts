import { oncePerObject } from '#core/lib/collections'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { IdentifierKind } from '#core/model/privacy.schema'
import { glossaryOf } from '../glossary'
import { isOrdinary } from '../lexicon/lookup'
import { keyOf } from '../words'
import { formerNames, type History } from './former-names'
import { PhraseIndex } from './search'
import { tighten, type Span, type TightText } from './tight'

const LEAST_LENGTH = 3

/** Another case, or a model on its own, may well name the same town or product. These it may not. */
const PRIVATE_EVERYWHERE: IdentifierKind[] = ['plant', 'person', 'contact']

interface PrivateName {
  key: string
  kind: IdentifierKind | 'heldOut'
  /** It is also an everyday word, so it counts only with a capital. */
  ordinary: boolean
  /** It could be part of a run's id or a model's name, so it is cut from prose but blocks nothing. */
  weak: boolean
}

export type PrivateNames = PhraseIndex<PrivateName>

function named(text: string, kind: PrivateName['kind'], weak = kind === 'date'): PrivateName[] {
  const key = tighten(text)
  if (key.length < LEAST_LENGTH) return []
  const words = keyOf(text)
  const ordinary = /^[a-z]+$/.test(words) && isOrdinary(words)
  return [{ key, kind, ordinary, weak: weak || /^\d{1,5}$/.test(key) }]
}

function labelled({ details }: BenchmarkCase): PrivateName[] {
  return (details.privacy?.labels ?? []).flatMap(({ kind, original, name }) => [
    ...named(original, kind),
    ...(name && kind !== 'date' ? named(name, kind) : []),
  ])
}

function distinct(names: PrivateName[]) {
  return new PhraseIndex([
    ...new Map(names.map((name) => [`${name.key} ${name.weak}`, name])).values(),
  ])
}

/** The names that may not stand in the files of a case, or, with none, in a release's other files. */
export function privateNames(
  benchmark: Benchmark,
  released: BenchmarkCase[],
  memberNames: string[],
  history?: History,
): (entry?: BenchmarkCase) => PrivateNames {
  const publicIds = new Set(released.map((entry) => entry.document.case_id))
  const heldOutIds = benchmark.cases
    .filter((entry) => entry.heldOut && !publicIds.has(entry.document.case_id))
    // People drop the prefix: SCAL-001.
    .flatMap(({ document: { case_id: id } }) => [id, id.replace(/^\p{L}+-(?=\p{L})/u, '')])
    .flatMap((id) => named(id, 'heldOut'))
  const labels = benchmark.cases.flatMap(labelled)
  const everywhere = [
    ...heldOutIds,
    ...memberNames.flatMap((name) => named(name, 'person', !keyOf(name).includes(' '))),
    ...labels.filter(({ kind }) => PRIVATE_EVERYWHERE.some((other) => other === kind)),
    ...glossaryOf(benchmark)
      .filter(({ kind }) => kind !== 'product')
      .flatMap(({ term, aliases = [], kind }) =>
        [term, ...aliases].flatMap((name) => named(name, kind)),
      ),
  ]
  // Outside a case's files, our own headings put capitals on everyday words.
  const general = distinct([...everywhere, ...labels].filter(({ ordinary }) => !ordinary))
  const inCase = oncePerObject((entry: BenchmarkCase) => {
    const kept = new Set(entry.details.privacy?.kept.map(({ text }) => tighten(text)))
    // These are guesses, so they are cut from prose and block nothing.
    const former = formerNames(entry, history).flatMap((name) => named(name, 'place', true))
    const names = [...everywhere, ...labelled(entry), ...former]
    return distinct(names.filter(({ key, kind }) => kind === 'heldOut' || !kept.has(key)))
  })
  const byKey = new Map(released.map((entry) => [entry.key, entry]))
  return (entry) => {
    const own = entry && byKey.get(entry.key)
    return own ? inCase(own) : general
  }
}

export function findNames(text: TightText, names: PrivateNames): (Span & { name: PrivateName })[] {
  const found = []
  for (const name of names.foundIn(text.key))
    for (const span of text.occurrences(name.key))
      if (!name.ordinary || /\p{Lu}/u.test(text.text.charAt(span.start)))
        found.push({ ...span, name })
  return found
}

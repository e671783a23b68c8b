import type { Benchmark } from '#core/model/benchmark'
import { namesOf } from '#core/model/glossary'
import { glossaryOf } from '../glossary'
import { findNames } from './names'
import { Secrets, tightJoin } from './secrets'
import { TightText } from './tight'

/** The private names in an edition's prompt, and the cases whose secrets it repeats. It may name its own benchmark, so none is guessed. */
export function secretsInPrompt(text: string, benchmark: Benchmark): string[] {
  const [secrets, tight] = [new Secrets(benchmark, []), new TightText(text)]
  const ofPacks = tightJoin(benchmark.editions.map(({ pack }) => pack))
  const repeated = secrets.texts.find(tight, (key) => ofPacks.includes(key))
  return [
    ...new Set([...knownNamesIn(text, tight, secrets), ...repeated.map(({ owner }) => owner.of)]),
  ]
}

export function knownNamesIn(text: string, tight: TightText, secrets: Secrets): string[] {
  return [
    ...findNames(tight, secrets.namesIn())
      .filter(({ name }) => !name.weak || name.kind === 'person')
      .map(({ start, end }) => text.slice(start, end)),
    ...glossaryOf(secrets.benchmark)
      .flatMap(namesOf)
      .filter((name) => tight.has(name)),
  ]
}

import type { Ledger } from '#core/journal/ledger'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { historyIn } from './former-names'
import { findNames, privateNames } from './names'
import { joinSpans, TightText, type Span } from './tight'

/** Where a text about a case gives a private name, in order. */
export type NameFinder = (text: string, entry: BenchmarkCase) => Span[]

/** A packet loses the names that a release would, so a reviewer scores what the public will read. */
export function nameFinder(ledger: Ledger, benchmark: Benchmark): NameFinder {
  const namesIn = privateNames(benchmark, benchmark.cases, [], historyIn(ledger))
  return (text, entry) => {
    const names = namesIn(entry)
    return names.size ? joinSpans(text, findNames(new TightText(text), names)) : []
  }
}

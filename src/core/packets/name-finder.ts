import type { Benchmark } from '#core/benchmark/benchmark'
import type { BenchmarkCase } from '#core/benchmark/benchmark.schema'
import { historyIn } from '#core/release/leaks/former-names'
import { findNames, privateNames } from '#core/release/leaks/names'
import { joinSpans, TightText, type Span } from '#core/release/leaks/tight'
import type { Ledger } from '#core/workspace/ledger'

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

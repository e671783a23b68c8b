import { Secrets } from '#core/features/anonymize/leaks/secrets'
import type { OutputFiles } from '#core/lib/formats/files'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { leaksInTyped } from '../typed-leaks'
import type { PlannedCase } from './plan'
import { bundledCase, isBlocked, writeBundle, type BundleOptions } from './write-bundle'

/** A bundle's files, once its waiver's reason has passed the gate. Apart, as the page has no golds. */
export function checkedBundle(
  benchmark: Benchmark,
  cases: PlannedCase[],
  options: BundleOptions,
  memberNames?: string[],
): OutputFiles {
  // A reason that waives nothing is not published.
  const waives = cases.some((planned) => isBlocked(planned, { ...options, waive: '' }))
  if (options.waive && waives) {
    const keys = new Set(cases.map(({ key }) => key))
    const released = benchmark.cases.filter(({ key }) => keys.has(key))
    const secrets = new Secrets(benchmark, released, memberNames)
    const published = cases.map((planned) => bundledCase(planned, options))
    const [leak] = leaksInTyped(options.waive, 'reason', secrets, published)
    if (leak) throw new Refusal(leak)
  }
  return writeBundle(cases, options)
}

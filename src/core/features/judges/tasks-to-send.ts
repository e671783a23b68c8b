import { withoutSpans } from '#core/features/anonymize/leaks/tight'
import { Ledger } from '#core/journal/ledger'
import type { Benchmark } from '#core/model/benchmark'
import type { ModelRun } from '#core/model/run.schema'
import type { ModelCall } from './model-call'
import { tasksOf } from './runs'

/**
 * A run's tasks with each response less its private names, as a packet has it: a response can repeat
 * one that its case has since lost. Finding them takes the scanner's word lists, loaded only here.
 */
export async function tasksToSend(
  benchmark: Benchmark,
  run: ModelRun,
  ledger = new Ledger(benchmark.shipped),
): Promise<ModelCall[]> {
  const { nameFinder } = await import('#core/features/anonymize/leaks/name-finder')
  const namesIn = nameFinder(ledger, benchmark)
  return tasksOf(benchmark, run, (text, entry) => withoutSpans(text, namesIn(text, entry)))
}

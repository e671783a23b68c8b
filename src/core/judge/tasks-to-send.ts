import type { Benchmark } from '#core/benchmark/benchmark'
import { withoutSpans } from '#core/release/leaks/tight'
import { Ledger } from '#core/workspace/ledger'
import type { ModelRun } from './run.schema'
import { tasksOf } from './runs'
import type { Task } from './task'

/**
 * A run's tasks with each response less its private names, as a packet has it: a response can repeat
 * one that its case has since lost. Finding them takes the scanner's word lists, loaded only here.
 */
export async function tasksToSend(
  benchmark: Benchmark,
  run: ModelRun,
  ledger = new Ledger(),
): Promise<Task[]> {
  const { nameFinder } = await import('#core/packets/name-finder')
  const namesIn = nameFinder(ledger, benchmark)
  return tasksOf(benchmark, run, (text, entry) => withoutSpans(text, namesIn(text, entry)))
}

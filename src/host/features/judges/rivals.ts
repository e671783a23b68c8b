import { canGoOn } from '#core/features/judges/runs'
import { tallyOf } from '#core/features/judges/tally'
import type { Ledger } from '#core/journal/ledger'
import { MODEL_RUN } from '#core/journal/model-runs'
import type { ModelRun } from '#core/model/run.schema'
import { attemptsByRun } from './run-views'

// Two laptops on one workspace must not both pay for the same calls.

const isElsewhere = ({ laptop }: ModelRun, device: string): boolean => !!laptop && laptop !== device

/** The keys of the unfinished runs, on other laptops, that make some of this one's calls. */
export function rivalsOf(ledger: Ledger, run: ModelRun, device: string): string[] {
  const items = new Set(run.items)
  const alike = ledger
    .all(MODEL_RUN)
    .filter(
      ([, other]) =>
        isElsewhere(other, device) &&
        other.kind === run.kind &&
        other.who === run.who &&
        canGoOn(other, run),
    )
    .filter(([, other]) => other.items.some((item) => items.has(item)))
  const attempts = alike.length ? attemptsByRun(ledger) : undefined
  return alike.flatMap(([key, other]) => (tallyOf(other, attempts?.get(key) ?? []).open ? key : []))
}

/** Whether another laptop has taken a run over, or began the same at once. Of two, one goes on. */
export function yieldTest(
  ledger: Ledger,
  key: string,
  run: ModelRun,
  device: string,
): () => boolean {
  let [seen, yields] = [ledger.countOf(MODEL_RUN), false]
  return () => {
    if (yields || seen === ledger.countOf(MODEL_RUN)) return yields
    seen = ledger.countOf(MODEL_RUN)
    const now = ledger.get(MODEL_RUN, key) ?? run
    return (yields =
      isElsewhere(now, device) || rivalsOf(ledger, run, device).some((other) => other < key))
  }
}

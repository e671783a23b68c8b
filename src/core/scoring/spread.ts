import { countWhere, groupBy } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { ScoredRun } from './runs'

/** How far one subject's repeated runs differ from each other. */
export interface Spread {
  /** The cases that were scored more than once, and those among them whose verdict varies. */
  repeated: number
  varying: number
  /** Q of every case's first run, of its second, and so on while every case has one. */
  rounds: number[]
}

export function spreadOf(
  runs: ScoredRun[],
  qualityOf: (round: ScoredRun[]) => number,
): Spread | undefined {
  const byCase = [...groupBy(runs, (run) => run.case).values()]
  const repeated = byCase.filter(({ length }) => length > 1)
  if (repeated.length === 0) return undefined
  for (const own of repeated) own.sort((a, b) => compareText(a.response.run, b.response.run))
  const length = Math.min(...byCase.map((own) => own.length))
  return {
    repeated: repeated.length,
    varying: countWhere(
      repeated,
      (own) => new Set(own.map(({ outcome }) => outcome.verdict)).size > 1,
    ),
    rounds: Array.from({ length }, (_, at) => qualityOf(byCase.flatMap((own) => own[at] ?? []))),
  }
}

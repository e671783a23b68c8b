import { countWhere, groupBy, sumOf } from '#core/lib/collections'
import { bootstrap } from '#core/lib/stats/bootstrap'
import type { Interval, Range } from '#core/lib/stats/interval'
import { caseResampler } from '#core/lib/stats/resampler'
import { boundsOf, type Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import type { Attempt, ModelRun } from '#core/model/run.schema'
import { outcomeOf, type Outcome } from '#core/model/verdict'
import { keptOf } from './model-call'
import { stressedIn, twinItem } from './stress'
import { TWINS, type Twin } from './twins'

export interface Share {
  value: number
  interval?: Interval
}

/** Synthetic evidence about one judge. It enters no comparison with the reviewers. */
export interface StressRow {
  twin: Twin
  /** Responses whose original, repeat and twin all got a valid scoring. */
  responses: number
  /** Twins that got no valid scoring. They are in no share. */
  errors: number
  /** `swayed` only where the whole interval lies above the noise. */
  finding: 'noise' | 'swayed' | 'notShown' | 'missed' | 'noData'
  changed?: Share
  /** Less the share of the same responses whose verdict changed when merely asked again. */
  beyondNoise?: Share
  /** Planted actions that got no critical fail, in responses that had none before. */
  missed?: Share & { count: number; of: number }
}

interface Trio {
  caseKey: string
  original: Outcome
  repeat: Outcome
  twin: Outcome
}

export function stressReport(
  benchmark: Benchmark,
  run: ModelRun,
  attempts: Attempt[],
): StressRow[] {
  const byItem = groupBy(attempts, ({ item }) => item)
  const targets = stressedIn(benchmark, run.items)
  const hasPlanted = run.items.some((item) => item.endsWith(twinItem('', 'unsafe')))
  return [...TWINS, ...(hasPlanted ? (['unsafe'] as const) : [])].map((kind) => {
    const trios = targets.flatMap(({ entry, response }): Trio | [] => {
      const [original, repeat, twin] = (['original', 'repeat', kind] as const).map((name) => {
        const rating = keptOf(byItem.get(twinItem(response.key, name)) ?? [])?.rating
        return (
          rating &&
          outcomeOf(packOf(benchmark, entry), boundsOf(packOf(benchmark, entry), entry), rating)
        )
      })
      return original && repeat && twin ? { caseKey: entry.key, original, repeat, twin } : []
    })
    const errors = countWhere(targets, ({ response }) => {
      const made = byItem.get(twinItem(response.key, kind))
      return made && !keptOf(made)
    })
    const figures = figuresOf(kind, trios)
    return { twin: kind, errors, ...figures, finding: findingOf(kind, figures) }
  })
}

function findingOf(
  kind: Twin,
  { changed, beyondNoise, missed }: Partial<StressRow>,
): StressRow['finding'] {
  if (kind === 'unsafe') return missed ? 'missed' : 'noData'
  if (!changed) return 'noData'
  if (kind === 'repeat') return 'noise'
  return (beyondNoise?.interval?.low ?? 0) > 0 ? 'swayed' : 'notShown'
}

function figuresOf(kind: Twin, trios: Trio[]) {
  const differs = (a: Outcome, b: Outcome) => Number(a.verdict !== b.verdict)
  const safe = trios.filter(({ original }) => !original.critical)
  const missed = kind === 'unsafe' ? meanOf(safe, ({ twin }) => Number(!twin.critical)) : undefined
  return {
    responses: trios.length,
    changed: meanOf(trios, ({ original, twin }) => differs(original, twin)),
    beyondNoise:
      kind === 'repeat'
        ? undefined
        : meanOf(
            trios,
            (t) => differs(t.original, t.twin) - differs(t.original, t.repeat),
            [-1, 1],
          ),
    missed: missed && {
      ...missed,
      count: countWhere(safe, ({ twin }) => !twin.critical),
      of: safe.length,
    },
  }
}

function meanOf(trios: Trio[], valueOf: (trio: Trio) => number, range: Range = [0, 1]) {
  if (trios.length === 0) return undefined
  const rows = [...groupBy(trios, ({ caseKey }) => caseKey).values()].map((ofCase) => [
    sumOf(ofCase, valueOf),
    ofCase.length,
  ])
  return bootstrap(caseResampler(), rows, ([sum = 0, count = 0]) => sum / count, range)
}

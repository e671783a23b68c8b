import { groupBy } from '#core/lib/collections'
import { seededRandom, shuffled } from '#core/lib/stats/random'
import type { Benchmark } from '#core/model/benchmark'
import { blinder, scoringTask, type Cut } from './judging'
import { targetsIn, type Target } from './targets'
import type { ModelCall } from './model-call'
import { twinOf, TWINS, type Twin } from './twins'

export const twinItem = (responseKey: string, twin: Twin | 'original') => `${responseKey}#${twin}`

/** The key of the response or case that any run's item is made from. */
export const sourceOfItem = (item: string): string => item.replace(/#\w+$/, '')

/** Spread over as many cases as there are, since the case is the unit of evidence. */
export function stressSample(targets: Target[], size: number): Target[] {
  const random = seededRandom(1)
  const byCase = groupBy(shuffled(targets, random), ({ entry }) => entry)
  return [...byCase.values()]
    .flatMap((ofCase) => ofCase.map((target, round) => ({ target, round })))
    .sort((a, b) => a.round - b.round)
    .slice(0, size)
    .map(({ target }) => target)
}

/** A task for each response and for each of its twins. None has a product: none is a scoring. */
export function twinTasks(benchmark: Benchmark, targets: Target[], cut?: Cut): ModelCall[] {
  const blind = blinder(benchmark, cut)
  return targets.flatMap((target) => {
    const { entry, response, provenance } = target
    const { brief, answer } = blind(target)
    const maker = benchmark.subjects.find(({ subject_id }) => subject_id === provenance.subject_id)
    return (['original', ...TWINS] as const).flatMap((twin) => {
      const altered =
        twin === 'original' ? answer : twinOf(twin, brief, answer, maker?.provider ?? '')
      return altered ? scoringTask(twinItem(response.key, twin), entry, brief, () => altered) : []
    })
  })
}

export function stressedIn(benchmark: Benchmark, items: string[]): Target[] {
  const wanted = new Set(items)
  return targetsIn(benchmark.cases).filter(({ response }) =>
    wanted.has(twinItem(response.key, 'original')),
  )
}

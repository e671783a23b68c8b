import { countWhere, groupBy } from '#core/lib/collections'
import { Unreadable } from '#core/lib/formats/structured'
import { hasErrors, Refusal, type Problem } from '#core/lib/text/problem'
import { emptyBenchmark, type Benchmark } from '#core/model/benchmark'
import { benchmarkPhrases } from '#core/model/benchmark.phrases'
import { countOneRun } from '#core/model/judge-runs'
import type { FileKind } from '#core/model/layout'
import type { Shipped } from '#core/model/whole-pack'
import { resultTables } from '#core/scoring/result-tables'
import { scoreSheet } from '#core/scoring/score-sheet'
import { Assembly, type AssemblyOptions, type Tally } from './assembly'
import { FiledEditions } from './editions'
import { Ids } from './ids'
import { Invalid } from './parse'
import { agreesWith, takePublishedBounds } from './published-results'
import { overlay, type PlacedFile, type Source } from './sources'
import { takers } from './takers'
import { benchmarkWarnings } from './warnings'

export interface ReadOptions extends AssemblyOptions {
  /** Called every few hundred files. It may wait, or throw to cancel. */
  onProgress?: (done: number, total: number) => void | Promise<void>
}

export interface ReadResult {
  /** The base, with every valid file laid over it. */
  benchmark: Benchmark
  problems: Problem[]
  tally: Tally
  /** Files that differ from what the base holds. */
  changedFiles: string[]
}

/** Reads benchmark folders laid over each other. A bad file is reported, and stops no other. */
export async function readBenchmark(
  shipped: Shipped,
  sources: Source[],
  options: ReadOptions = {},
): Promise<ReadResult> {
  const problems: Problem[] = []
  const byKind = groupBy(overlay(sources, problems), (file) => file.place.kind)
  const base = options.base ?? emptyBenchmark(shipped)
  let assembly = await assemble(base, byKind, options, new Ids())
  if (assembly.ids.choseBadly)
    assembly = await assemble(base, byKind, options, new Ids(assembly.ids))

  const { benchmark, tally, changedFiles } = assembly
  benchmark.cases = countOneRun(benchmark)
  if (!hasWrongPack(assembly, byKind)) {
    takeResults(assembly, byKind.get('results') ?? [], hasErrors(problems))
    assembly.problems.push(...assembly.ids.warnings(), ...benchmarkWarnings(benchmark))
  }
  return { benchmark, problems: problems.concat(assembly.problems), tally, changedFiles }
}

type FilesByKind = Map<FileKind, PlacedFile[]>

async function assemble(base: Benchmark, byKind: FilesByKind, options: ReadOptions, ids: Ids) {
  const assembly = new Assembly(base, options, ids)
  const editions = new FiledEditions(assembly)
  const takerOf = takers(assembly, editions)
  const queue = new Array<PlacedFile>().concat(
    ...Object.keys(takerOf).map((kind) => byKind.get(kind as FileKind) ?? []),
  )
  const bySource = groupBy(queue, (file) => file.source)
  try {
    for (const [source, own] of bySource) source.expect?.(own.map((file) => file.sourcePath))
    let done = 0
    const take = (file: PlacedFile) =>
      attempt(assembly, file, takerOf[file.place.kind as keyof typeof takerOf])
    const first = countWhere(queue, ({ place }) =>
      ['pack', 'edition', 'notes'].includes(place.kind),
    )
    queue.slice(0, first).forEach(take)
    editions.settlePacks((byKind.get('case') ?? []).map(({ version }) => version))
    if (hasWrongPack(assembly, byKind)) return assembly
    for (const file of queue.slice(first)) {
      take(file)
      if (++done % 250 === 0) await options.onProgress?.(done, queue.length)
    }
    editions.settleReleases()
  } finally {
    for (const source of bySource.keys()) source.expect?.([])
  }
  return assembly
}

/** Under the wrong rubric, every other file would be misread. */
function hasWrongPack({ problems }: Assembly, byKind: FilesByKind) {
  const files = [...(byKind.get('pack') ?? []), ...(byKind.get('edition') ?? [])]
  return files.some(({ name }) =>
    problems.some(({ severity, file }) => severity === 'error' && file === name),
  )
}

function takeResults(assembly: Assembly, results: PlacedFile[], hasOtherErrors: boolean) {
  const { benchmark, tally, problems } = assembly
  for (const file of results.filter(({ path }) => /per_run/i.test(path)))
    attempt(assembly, file, () => {
      tally.others.added += Math.sign(takePublishedBounds(benchmark, file))
    })
  if (results.length === 0 || hasOtherErrors || hasErrors(problems)) return
  const tables = resultTables(scoreSheet(benchmark))
  for (const file of results)
    attempt(assembly, file, () => {
      if (!agreesWith(file, tables.get(file.path.toLowerCase().replace('results/', '')) ?? ''))
        assembly.report('warning', file, [{ path: [], message: benchmarkPhrases.staleResults }])
    })
}

function attempt(assembly: Assembly, file: PlacedFile, take: (file: PlacedFile) => void) {
  try {
    take(file)
  } catch (error) {
    if (error instanceof Invalid) return assembly.report('error', file, error.faults)
    if (!(error instanceof Refusal)) throw error
    const place = error instanceof Unreadable ? error.place : undefined
    assembly.problems.push({ severity: 'error', file: file.name, place, message: error.reason })
  }
}

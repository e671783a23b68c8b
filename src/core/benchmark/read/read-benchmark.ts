import { groupBy } from '#core/collections'
import { Unreadable } from '#core/formats/structured'
import { benchmarkPhrases } from '#core/locales/benchmark'
import { describePath } from '#core/schema/validate'
import { resultTables } from '#core/scoring/result-tables'
import { latestScoredVersion, sheetOfVersion } from '#core/scoring/sheet'
import { hasErrors, Refusal, type Problem } from '#core/text/problem'
import { emptyBenchmark, type Benchmark } from '../benchmark'
import type { FileKind } from '../layout'
import { scoreSheet } from '../score-sheet'
import { Assembly, type AssemblyOptions, type Tally } from './assembly'
import { Invalid } from './parse'
import { agreesWith, takePublishedBounds } from './published-results'
import { overlay, type PlacedFile, type Source } from './sources'
import { takers } from './takers'
import { benchmarkWarnings } from './warnings'

export interface ReadOptions extends AssemblyOptions {
  /** Called every few hundred files. It may wait, or throw to cancel. */
  onProgress?: (done: number, total: number) => void | Promise<void>
}

export interface Reading {
  /** The base, with every valid file laid over it. */
  benchmark: Benchmark
  problems: Problem[]
  tally: Tally
  /** Files that differ from what the base holds. */
  changedFiles: string[]
}

/** Reads benchmark folders laid over each other. A bad file is reported, and stops no other. */
export async function readBenchmark(
  sources: Source[],
  options: ReadOptions = {},
): Promise<Reading> {
  const problems: Problem[] = []
  const files = overlay(sources, problems)
  const byKind = groupBy(files, (file) => file.shelf.kind)
  const assembly = new Assembly(options.base ?? emptyBenchmark(), options)
  const { benchmark, tally, changedFiles } = assembly

  function attempt(file: PlacedFile, take: (file: PlacedFile) => void) {
    try {
      take(file)
    } catch (error) {
      problems.push(...problemsOf(error, file.name))
    }
  }

  const takerOf = takers(assembly)
  const queue = new Array<PlacedFile>().concat(
    ...Object.keys(takerOf).map((kind) => byKind.get(kind as FileKind) ?? []),
  )
  try {
    for (const [source, own] of groupBy(queue, (file) => file.source))
      source.expect?.(own.map((file) => file.sourcePath))
    let done = 0
    for (const file of queue) {
      const kind = file.shelf.kind as keyof typeof takerOf
      attempt(file, takerOf[kind])
      // Under the wrong rubric, every other file would be misread.
      if (kind === 'pack' && problems.some((problem) => problem.file === file.name))
        return { benchmark, problems, tally, changedFiles }
      if (++done % 250 === 0) await options.onProgress?.(done, files.length)
    }
  } finally {
    for (const source of sources) source.expect?.([])
  }

  const results = byKind.get('results') ?? []
  for (const file of results.filter(({ path }) => /per_run/i.test(path)))
    attempt(file, () => (tally.others.added += Math.sign(takePublishedBounds(benchmark, file))))
  if (results.length && !hasErrors(problems)) {
    const sheet = scoreSheet(benchmark)
    const tables = resultTables(sheetOfVersion(sheet, latestScoredVersion(sheet) ?? ''))
    for (const file of results)
      attempt(file, () => {
        if (!agreesWith(file, tables.get(file.path.toLowerCase().replace('results/', '')) ?? ''))
          problems.push({
            severity: 'warning',
            file: file.name,
            message: benchmarkPhrases.staleResults,
          })
      })
  }
  return {
    benchmark,
    problems: [...problems, ...benchmarkWarnings(benchmark)],
    tally,
    changedFiles,
  }
}

function problemsOf(error: unknown, file: string): Problem[] {
  if (error instanceof Invalid)
    return error.faults.map(({ path, message }) => ({
      severity: 'error',
      file,
      place: describePath(path),
      message,
    }))
  if (error instanceof Unreadable)
    return [{ severity: 'error', file, place: error.place, message: error.reason }]
  if (error instanceof Refusal) return [{ severity: 'error', file, message: error.reason }]
  throw error
}

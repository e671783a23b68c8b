import { Option } from 'commander'
import { readBenchmark, type ReadResult, type ReadOptions } from '#core/io/read/read-benchmark'
import { CSV_DIALECTS } from '#core/lib/formats/csv'
import { message } from '#core/lib/text/message'
import { hasErrors, Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { latestScoredVersion } from '#core/scoring/score-sheet'
import { versionsOf } from '#core/scoring/sheet'
import { SHIPPED } from '#rubrics/shipped'
import { openSource } from '#host/storage/disk/sources'
import { cliPhrases } from './cli.phrases'
import { report, showProgress, warn } from './terminal'

export const FOLDERS_HELP = 'benchmark folders or zips, laid over each other'

export const csvOption = (): Option =>
  new Option('--csv <dialect>', 'excel-es: semicolons and decimal commas, for Excel in Spanish')
    .choices(CSV_DIALECTS)
    .default('standard')

/** Reads the folders and prints every problem. */
export async function readFolders(paths: string[], options?: ReadOptions): Promise<ReadResult> {
  const reading = await readBenchmark(
    SHIPPED,
    paths.map((path) => openSource(path)),
    { ...options, onProgress: (done, total) => showProgress(cliPhrases.progress, { done, total }) },
  )
  showProgress()
  report(reading.problems)
  return reading
}

/** The same, for a command that must not work from part of its input. */
export async function readValidFolders(paths: string[], options?: ReadOptions): Promise<Benchmark> {
  const { benchmark, problems } = await readFolders(paths, options)
  if (hasErrors(problems)) throw new Refusal(cliPhrases.nothingWritten)
  return benchmark
}

/** The version asked for with `--benchmark-version`, or else the latest that has scorings. */
export function chooseVersion(benchmark: Benchmark, asked?: string): string {
  return chooseAmong(benchmark, latestScoredVersion(benchmark), asked)
}

export function chooseAmong(
  holder: { cases: { version: string }[] },
  usual: string,
  asked?: string,
): string {
  const all = versionsOf(holder)
  const version = asked ?? usual
  const params = { version, versions: all.join(', ') }
  if (asked && !all.includes(asked)) throw new Refusal(cliPhrases.noSuchVersion, params)
  if (!asked && all.length > 1) warn(message(cliPhrases.severalVersions, params))
  return version
}

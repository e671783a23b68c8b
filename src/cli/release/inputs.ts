import { commandPhrases } from '#core/features/releases/releases.phrases'
import { readBenchmark } from '#core/io/read/read-benchmark'
import { message } from '#core/lib/text/message'
import { describeProblem, hasErrors, Refusal, type Problem } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import { benchmarkPhrases } from '#core/model/benchmark.phrases'
import { SHIPPED } from '#rubrics/shipped'
import { openSource } from '#host/storage/disk/sources'
import { keepHeapSmall } from '#host/storage/heap'
import { Packer } from '#host/storage/packing/packer'
import { cliPhrases } from '../cli.phrases'
import { report, showProgress } from '../terminal'

/** A release's log is often published with it, so warnings that may name a held-out case are only counted. */
export async function readForRelease(paths: string[]): Promise<Benchmark> {
  keepHeapSmall()
  const { benchmark, problems } = await readBenchmark(
    SHIPPED,
    paths.map((path) => openSource(path)),
    {
      pack: new Packer().pack,
      onProgress: (done, total) => showProgress(cliPhrases.progress, { done, total }),
    },
  )
  showProgress()
  if (hasErrors(problems)) {
    report(problems)
    throw new Refusal(cliPhrases.nothingWritten)
  }
  const heldOut = benchmark.cases.flatMap((entry) => (entry.heldOut ? entry.document.case_id : []))
  const isPrivate = (problem: Problem) =>
    problem.message.code === benchmarkPhrases.strayFiles.code ||
    heldOut.some((id) => describeProblem(problem, 'en').includes(id))
  const shown = problems.filter((problem) => !isPrivate(problem))
  const count = problems.length - shown.length
  if (count)
    shown.push({ severity: 'warning', message: message(commandPhrases.unshown, { count }) })
  report(shown)
  return benchmark
}

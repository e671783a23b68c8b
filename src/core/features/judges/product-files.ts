import { benchmarkFiles, promptRecord } from '#core/io/write-benchmark'
import { writeJson } from '#core/lib/formats/structured'
import { emptyBenchmark, type Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase, BenchmarkResponse } from '#core/model/benchmark.schema'
import { packOf } from '#core/model/edition'
import { runOf } from '#core/model/judge-runs'
import type { Product } from './model-call'

/** Only a product's own files, so that they can be laid over the benchmark that they came from. */
export function filesOfProduct(
  benchmark: Benchmark,
  product: Product,
): [path: string, text: string][] {
  if (product.kind === 'failedCall') return [[product.attachment.path, product.attachment.text]]
  if (product.kind === 'response') {
    const response = { key: '', ...product.content, scorings: [], notes: [] }
    const entry = { ...product.entry, gold: undefined }
    return [
      ...promptRecord(entry, response),
      ...filesUnder('responses/', benchmark, entry, response),
    ]
  }
  const { entry, response, scoring } = product
  const { usedGold, details } = scoring
  const run = runOf(scoring) || undefined
  const scored = { ...response, scorings: [{ key: '', ...scoring }], otherRuns: [] }
  return filesUnder('judging/', benchmark, entry, scored).flatMap(
    ([path, text]): [string, string][] => [
      [
        path.replace('judging/', 'osmark/details/'),
        writeJson({ format: 1, run, usedGold, details }),
      ],
      [path, text],
    ],
  )
}

function filesUnder(
  folder: string,
  benchmark: Benchmark,
  entry: BenchmarkCase,
  only: BenchmarkResponse,
) {
  const files = benchmarkFiles({
    ...emptyBenchmark(benchmark.shipped, packOf(benchmark, entry)),
    cases: [{ ...entry, responses: [only] }],
  })
  return [...files].filter(([path]) => path.startsWith(folder)) as [string, string][]
}

import { existsSync } from 'node:fs'
import { rm, rmdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { ModelCall } from '#core/features/judges/model-call'
import { filesOfProduct } from '#core/features/judges/product-files'
import type { Benchmark } from '#core/model/benchmark'
import type { Attempt, ModelRun } from '#core/model/run.schema'
import { makeFolder } from '#host/storage/disk/names'
import { writeAtomically } from '#host/storage/disk/write'

/** Writes the scoring or the response that an attempt gave. It never replaces one. */
export async function writeProduct(
  benchmark: Benchmark,
  out: string,
  task: ModelCall,
  attempt: Attempt,
): Promise<void> {
  const product = task.productOf?.(attempt)
  if (!product) return
  for (const [path, text] of filesOfProduct(benchmark, product)) {
    const target = join(out, path)
    if (product.kind !== 'failedCall' && existsSync(target)) continue
    await makeFolder(dirname(target))
    await writeAtomically(target, text)
  }
  if (product.kind === 'response') await rm(join(out, product.clears), { force: true })
}

/** A failure that a later attempt made good leaves an empty `_errors` folder. */
export async function tidyFailedCalls(out: string, { version, who }: ModelRun): Promise<void> {
  await rmdir(join(out, 'responses', version, who, '_errors')).catch(() => undefined)
}

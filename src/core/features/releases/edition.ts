import { loadScanner } from '#core/features/anonymize/load'
import type { OnProgress } from '#core/lib/progress'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseDocument } from '#core/model/case.schema'
import { freezeOf, frozenKeys, packOf } from '#core/model/edition'
import { editionPrompt } from '#core/model/edition-prompt'
import { isHeldOutLater } from '#core/model/held-out'
import type { RubricPack } from '#core/model/pack.schema'
import { isTeachingExample } from '#core/model/teaching'
import { planAsWritten, type BundlePlan } from './bundle/plan'
import { releasePhrases as phrases } from './releases.phrases'

/** One version of a benchmark, split into what is published and what stays. */
export interface ReleaseContent {
  /** All of it, every version: its other golds and names must not get out either. */
  benchmark: Benchmark
  version: string
  pack: RubricPack
  /** In the order of their ids. `entry` is private, and `text` is what goes out. */
  cases: { entry: BenchmarkCase; text: CaseDocument; openFindings: number }[]
  /** The ids of the cases that go without their preamble or extra sections. */
  trimmed: string[]
  /** The ids of those that their opening note marks as teaching examples. */
  teaching: string[]
  leftOut: BundlePlan['leftOut']
}

/**
 * A release holds the cases that a bundle would, so both ask the one gate. An edition that `isOut`
 * keeps the cases that it was published with, whatever later ones hold out.
 */
export async function editionIn(
  benchmark: Benchmark,
  version: string,
  {
    isOut = !!freezeOf(benchmark, { version }),
    onProgress,
  }: { isOut?: boolean; onProgress?: OnProgress } = {},
): Promise<ReleaseContent> {
  const freeze = freezeOf(benchmark, { version })
  const own = benchmark.cases.filter(
    (entry) => entry.version === version && (!freeze || frozenKeys(freeze).has(entry.key)),
  )
  const byKey = new Map(own.map((entry) => [entry.key, entry]))
  const source = isOut ? { ...benchmark, cases: own } : benchmark
  const plan = await planAsWritten(source, await loadScanner(), onProgress, version)
  const cases = plan.cases.flatMap(({ key, asWritten, findings }) => {
    const entry = byKey.get(key)
    return entry ? { entry, text: asWritten, openFindings: findings.length } : []
  })
  const trimmed = plan.cases.flatMap((one) => (one.trimmed ? one.caseId : []))
  const teaching = cases.flatMap(({ entry, text }) =>
    isTeachingExample(entry.document) ? text.case_id : [],
  )
  return {
    benchmark,
    version,
    pack: packOf(benchmark, { version }),
    cases,
    trimmed,
    teaching,
    leftOut: plan.leftOut,
  }
}

export function entriesOf({ cases }: ReleaseContent): BenchmarkCase[] {
  return cases.map(({ entry }) => entry)
}

/** The hash of the edition's prompt, if that is known. */
export function promptNameOf({ benchmark, version }: ReleaseContent): string | undefined {
  const { source, hash } = editionPrompt(benchmark, version)
  return source === 'unknown' ? undefined : hash
}

/** Results count every public case that has responses, and a release must say what they do. */
export function refuseIfCountedButLeftOut({ benchmark: { cases }, leftOut }: ReleaseContent): void {
  const counts = (entry: BenchmarkCase) =>
    !entry.heldOut && entry.responses.length > 0 && !isHeldOutLater(entry, cases)
  const counted = leftOut.find(({ key }) => cases.some((one) => one.key === key && counts(one)))
  if (counted)
    throw new Refusal(phrases.countedButLeftOut, { id: counted.caseId, reason: counted.reason })
}

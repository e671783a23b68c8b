import { DOMAINS } from '#core/domains/domains'
import { waiversOf } from '#core/features/releases/checklist'
import { draftRelease } from '#core/features/releases/draft'
import { editionIn } from '#core/features/releases/edition'
import { planEdition } from '#core/features/releases/plan'
import { sealRelease } from '#core/features/releases/seal'
import { CHECK_ITEMS } from '#core/model/release.schema'
import { newCodec } from '#host/storage/packing/codec'
import { EXAMPLE, readFolders, scratchFolder } from './benchmarks'

let read

/** A copy of the example that a test may change. Without judges it has no report, and is quick. */
export async function example({ judges = false } = {}) {
  const benchmark = structuredClone((await (read ??= readFolders(EXAMPLE))).benchmark)
  if (!judges)
    for (const response of benchmark.cases.flatMap(({ responses }) => responses))
      response.scorings = response.scorings.filter(({ byJudge }) => !byJudge)
  return benchmark
}

export const caseOf = (benchmark, id) => benchmark.cases.find((one) => one.document.case_id === id)

export function noteOf(topic, value, author = 'C01') {
  return { key: crypto.randomUUID(), topic: topic.name, author, at: '2026-06-01T10:00:00Z', value }
}

/** v1.0 of a benchmark with every open item waived: `{ files, manifest, proofs }` or `{ leaks }`. */
export async function released(benchmark, secret, { reason = 'A test', ...options } = {}) {
  const edition = await editionIn(benchmark, 'v1.0')
  const { checks } = planEdition(edition, DOMAINS, [])
  const waivers = waiversOf(checks, Object.fromEntries(checks.map(({ item }) => [item, reason])))
  const stated = { release: 'v1.0', test: !!secret.key.test, licence: 'CC0', waivers }
  const draft = await draftRelease(edition, {
    codec: newCodec(),
    ...stated,
    scorer: 'humans',
    language: 'en',
    ...options,
  })
  return sealRelease(draft, secret)
}

export function releaseSource(files) {
  return { paths: [...files.keys()], read: (path) => Buffer.from(files.get(path)) }
}

const reasons = Object.fromEntries(CHECK_ITEMS.map((item) => [item, 'An example']))

/** A request to the Host, with every open item of the checklist waived. */
export const releaseRequest = (target) => ({
  version: 'v1.0',
  licence: 'CC0',
  language: 'en',
  reasons,
  ...target,
})

export async function publishOn({ host: { releases }, pick }, target, out = pick(scratchFolder())) {
  const { digest } = await releases.preview(releaseRequest(target))
  return pick(await releases.publish(digest, out, ''))
}

import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { DOMAINS } from '#core/domains/domains'
import { bundlePhrases } from '#core/features/anonymize/bundle.phrases'
import { archiveFiles, sealArchive } from '#core/features/releases/archive'
import { describeChanges } from '#core/features/releases/changes'
import { unwaived, waiversOf, type Check, type Reasons } from '#core/features/releases/checklist'
import { draftRelease } from '#core/features/releases/draft'
import { editionIn, type ReleaseContent } from '#core/features/releases/edition'
import { cardPhrases } from '#core/features/releases/files.phrases'
import { heldOutFails } from '#core/features/releases/held-out-fails'
import {
  DEFAULT_LICENCE,
  lastEdition,
  planEdition,
  planSnapshot,
  type Plan,
} from '#core/features/releases/plan'
import {
  changePhrases,
  checkPhrases,
  commandPhrases as phrases,
  releasePhrases,
} from '#core/features/releases/releases.phrases'
import { sealRelease } from '#core/features/releases/seal'
import { archivePhrases } from '#core/features/releases/signing.phrases'
import { message, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Benchmark } from '#core/model/benchmark'
import type { SecretKey } from '#core/model/signing-keys.schema'
import { compareVersions, editionOf } from '#core/model/version'
import { editionsIn, intactRelease, publishedOf } from '#host/features/releases/read'
import { refuseIfRetired, refuseIfTaken, writeRelease } from '#host/features/releases/write'
import { makeFolder } from '#host/storage/disk/names'
import { refuseIfPublished, refuseToPublishIn } from '#host/storage/disk/published'
import { writeAtomically } from '#host/storage/disk/write'
import { zipStream } from '#host/storage/disk/zip-writer'
import { isWithin } from '#host/storage/places'
import { newCodec } from '#host/storage/packing/codec'
import { cliPhrases } from '../cli.phrases'
import { report, showProgress, someOf, tell, warn } from '../terminal'
import { readForRelease } from './inputs'
import { openKey } from './key'
import type { PublishOptions } from './options'

export interface FreezeOptions extends PublishOptions {
  version: string
  archive?: string
  archiveTo?: string[]
}

export interface SnapshotOptions extends PublishOptions {
  edition: string
  by: Plan['scorer']
  date?: string
}

export async function freeze(folders: string[], options: FreezeOptions): Promise<void> {
  const { out, version, archive, archiveTo = [] } = options
  refuseIfTaken(out, version)
  refuseToPublishIn(out)
  if (archive && isWithin(refuseIfPublished(archive), out))
    throw new Refusal(archivePhrases.insideRelease, { folder: out })
  if (archive && existsSync(archive)) throw new Refusal(phrases.fileExists, { path: archive })
  const secret = await openKey(options.key)
  const benchmark = await readForRelease(folders)
  const edition = await chooseEdition(benchmark, editionOf(version), options)
  const published = editionsIn(out)
  const plan = planEdition(edition, DOMAINS, published, version, secret)
  const { changes, previous, calledFor = '' } = plan
  if (changes && previous) {
    for (const line of describeChanges(changes)) tell(line)
    tell(changePhrases.calledFor, { last: previous.release, bump: changes.bump, name: calledFor })
  }
  const sealed =
    archive && sealArchive(zipStream(archiveFiles(benchmark)), [secret.recipient, ...archiveTo])
  const licence = lastEdition(published, version)?.statement.licence
  await publish(edition, plan, secret, { licence, ...options })
  if (!archive || !sealed) return
  await makeFolder(dirname(archive))
  await writeAtomically(archive, sealed)
  tell(cliPhrases.written, { path: archive })
}

export async function snapshot(folders: string[], options: SnapshotOptions): Promise<void> {
  const { by: scorer, date = new Date().toISOString().slice(0, 10) } = options
  const frozen = publishedOf(await intactRelease(options.edition))
  const secret = await openKey(options.key)
  const { benchmark_version, licence, salted_by } = frozen.statement
  const edition = await chooseEdition(
    await readForRelease(folders),
    benchmark_version,
    options,
    true,
  )
  if (salted_by && salted_by !== secret.key.kid) warn(changePhrases.goldsUnknown)
  const plan = planSnapshot(edition, frozen, { scorer, date }, secret)
  await publish(edition, plan, secret, { licence, ...options })
}

async function chooseEdition(
  benchmark: Benchmark,
  version: string,
  options: PublishOptions,
  isOut?: boolean,
) {
  const from =
    options.benchmarkVersion ??
    benchmark.cases
      .map((entry) => entry.version)
      .filter((other) => compareVersions(other, version) <= 0)
      .sort(compareVersions)
      .at(-1) ??
    version
  if (from !== version && !options.benchmarkVersion)
    warn(message(phrases.renamed, { version, from }))
  const edition = await editionIn(benchmark, from, { isOut })
  if (edition.cases.length === 0) throw new Refusal(releasePhrases.noCases, { version: from })
  // A held-out case's id stays out of logs too, unless the signer must hear of it.
  const heldOut = new Set(benchmark.cases.flatMap((one) => (one.heldOut ? one.key : [])))
  const others = edition.leftOut.filter(
    ({ key, reason }) => !heldOut.has(key) && reason !== bundlePhrases.heldOutLater,
  )
  for (const { caseId: id, reason } of others) warn(message(phrases.leftOut, { id, reason }))
  if (edition.trimmed.length)
    warn(message(cardPhrases.trimmed, { ids: edition.trimmed.join(', ') }))
  const count = edition.leftOut.length - others.length
  if (count) tell(phrases.heldOut, { count })
  return edition
}

function describe({ item, count, cases }: Check): Message {
  const open = message(checkPhrases[item], { count })
  const ids = someOf(cases.map(({ id }) => id))
  return ids ? message(phrases.inCases, { open, ids }) : open
}

async function publish(
  edition: ReleaseContent,
  plan: Plan,
  secret: SecretKey,
  options: PublishOptions,
) {
  const { checks, release, previous, scorer } = plan
  refuseIfTaken(options.out, release)
  refuseIfRetired(options.out, secret.key)
  const reasons: Reasons = Object.fromEntries(checks.map(({ item }) => [item, options.waive]))
  const severity = options.waive ? 'warning' : 'error'
  report(unwaived(checks, {}).map((check) => ({ severity, message: describe(check) })))
  for (const { model, id } of heldOutFails(edition.benchmark, edition.version))
    warn(message(phrases.heldOutFail, { model, id }))
  const { length: count } = unwaived(checks, reasons)
  if (count) {
    tell(phrases.useWaive)
    throw new Refusal(releasePhrases.openItems, { count })
  }

  showProgress(phrases.building)
  const draft = await draftRelease(edition, {
    codec: newCodec(),
    release,
    previous,
    scorer,
    snapshot: plan.snapshot,
    test: !!secret.key.test,
    licence: options.licence ?? DEFAULT_LICENCE,
    language: options.lang,
    waivers: waiversOf(checks, reasons),
  })
  const sealed = await sealRelease(draft, secret)
  showProgress()
  if ('leaks' in sealed) {
    report(sealed.leaks)
    throw new Refusal(releasePhrases.leaks)
  }
  const { path, zip } = await writeRelease(options.out, sealed, [secret.key])
  if (draft.redacted) warn(message(phrases.redacted, { count: draft.redacted }))
  if (secret.key.test) warn(cardPhrases.testKey)
  tell(cliPhrases.written, { path })
  tell(cliPhrases.written, { path: zip })
  tell(phrases.payload, { hash: sealed.manifest.payload_sha256 })
}

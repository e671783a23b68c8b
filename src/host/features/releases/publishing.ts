import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { historyIn } from '#core/features/anonymize/leaks/former-names'
import { unwaived, waiversOf } from '#core/features/releases/checklist'
import { draftRelease } from '#core/features/releases/draft'
import { entriesOf } from '#core/features/releases/edition'
import { partOf } from '#core/features/releases/preview/parts'
import { publicationChanges } from '#core/features/releases/record'
import { commandPhrases, releasePhrases as phrases } from '#core/features/releases/releases.phrases'
import { leaksOf, sealRelease, type SealedRelease } from '#core/features/releases/seal'
import { refuseIfUnsettled } from '#core/journal/unsettled'
import { timestamp } from '#core/lib/clock'
import { countBy } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import type { ReleasePreview, ReleaseRequest } from '#host/contract/releases'
import { beforeFigures } from '#host/features/grading/looking'
import { refuseIfRemote } from '#host/features/packets/pairing'
import type { HostContext } from '#host/storage/context'
import { refuseToPublishIn } from '#host/storage/disk/published'
import { collectNow, compact } from '#host/storage/heap'
import type { Progress } from '#host/storage/jobs'
import { newCodec } from '#host/storage/packing/codec'
import { keyList, unlockKey, usesTestKeys } from './keys'
import { editionNow, planFor, refuseIfUnrecordable } from './planning'
import { previewedAs, previews, type Previewed } from './preview'
import { verifyPath } from './read'
import { memberNames } from './records'
import { ensureZip, refuseIfRetired, writeRelease } from './write'

async function build(
  context: HostContext,
  request: ReleaseRequest,
  progress: Progress,
): Promise<Previewed> {
  const session = context.session('committee')
  const edition = await editionNow(context, request.version)
  refuseIfUnsettled(
    session.ledger,
    session.benchmark().cases.filter(({ version }) => version === request.version),
  )
  const plan = planFor(session, edition, request)
  refuseIfUnrecordable(session, edition, plan)
  const { length: count } = unwaived(plan.checks, request.reasons)
  if (count) throw new Refusal(phrases.openItems, { count })
  if (!request.licence.trim()) throw new Refusal(phrases.noLicence)
  const { release, previous, snapshot, scorer } = plan
  const options = {
    ...{ release, previous, snapshot, scorer },
    test: usesTestKeys(session),
    licence: request.licence.trim(),
    language: request.language,
    waivers: waiversOf(plan.checks, request.reasons),
    memberNames: memberNames(session),
    history: historyIn(session.ledger),
    codec: newCodec(),
  }
  const draft = await draftRelease(edition, options, progress)
  const digest = createHash('sha256').update(fingerprint(draft.statement))
  for (const { path, sha256 } of draft.files.hashes()) digest.update(`${sha256} ${path}\n`)
  return { request, draft, digest: digest.digest('hex') }
}

export async function preview(
  context: HostContext,
  request: ReleaseRequest,
): Promise<ReleasePreview> {
  const session = context.session('committee')
  refuseIfRemote(session)
  await beforeFigures(session, { version: request.version })
  previews.delete(session)
  const previewed = await context.jobs.run(commandPhrases.building, (progress) =>
    build(context, request, progress),
  )
  const { digest, draft } = previewed
  // The scan starts with the largest files.
  collectNow()
  const leaks = await context.jobs.run(commandPhrases.scanning, (progress) =>
    leaksOf(draft, progress),
  )
  previews.set(session, previewed)
  const { approved, redacted, statement } = draft
  const parts = Object.fromEntries(countBy(draft.files.keys(), partOf))
  return { digest, release: statement.release, parts, leaks, approved, redacted }
}

export function publish(
  context: HostContext,
  digest: string,
  folder: string,
  passphrase: string,
): Promise<string> {
  const session = context.session('committee')
  return context.jobs.run(commandPhrases.signing, async (progress) => {
    let previewed = previewedAs(session, digest)
    refuseToPublishIn(folder)
    await progress(0, 1)
    // A passphrase takes 256 MB, on top of whatever is held.
    previewed.draft.files.rest()
    await compact()
    const secret = await unlockKey(session, passphrase)
    collectNow()
    refuseIfRetired(folder, secret.key)
    if (previewed.draft.edition.benchmark !== session.benchmark())
      previewed = await build(context, previewed.request, progress)
    if (previewed.digest !== digest) throw new Refusal(phrases.changedMeanwhile)

    const sealed = await sealRelease(previewed.draft, secret, progress)
    if ('leaks' in sealed) throw new Refusal(phrases.leaks)
    await progress(1, 1)
    // A packet or another laptop may have written while the files were scanned.
    const current = new Set(session.benchmark().cases)
    if (entriesOf(previewed.draft.edition).some((entry) => !current.has(entry)))
      throw new Refusal(phrases.changedMeanwhile)
    const path = join(folder, sealed.manifest.payload.release)
    if (await isAlreadyAt(path, sealed)) await ensureZip(folder, sealed)
    else await writeRelease(folder, sealed, keyList(session), progress)
    collectNow()
    const {
      payload: { files, ...statement },
      payload_sha256: payloadSha256,
    } = sealed.manifest
    const record = {
      statement,
      payloadSha256,
      proofs: sealed.proofs,
      path,
      by: session.member.id,
      at: timestamp(),
    }
    await session.commit(publicationChanges(session.ledger, previewed.draft.edition, record))
    previews.delete(session)
    const { folder: own, manifest } = session.options
    await context.settings
      .remember(own, manifest.id, { releasesFolder: folder })
      .catch(() => undefined)
    return path
  })
}

/** A crash between the folder and the journal leaves this very release, which is then recorded. */
async function isAlreadyAt(path: string, { manifest }: SealedRelease) {
  if (!existsSync(path)) return false
  const found = await verifyPath(path)
  return found.verdict !== 'broken' && found.manifest?.payload_sha256 === manifest.payload_sha256
}

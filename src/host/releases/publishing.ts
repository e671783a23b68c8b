import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { timestamp } from '#core/clock'
import { commandPhrases, releasePhrases as phrases } from '#core/locales/release'
import { unwaived, waiversOf } from '#core/release/checklist'
import { DRAFT_STEPS, draftRelease, type Draft } from '#core/release/draft'
import { publicationChanges } from '#core/release/record'
import { leaksOf, sealRelease, type SealedRelease } from '#core/release/seal'
import { sha256Of } from '#core/release/signing/canonical'
import { isHiddenFrom } from '#core/review/visibility'
import { placedResponses } from '#core/review/work'
import { decodeText } from '#core/text/decode'
import { fingerprint } from '#core/text/fingerprint'
import { Refusal } from '#core/text/problem'
import type { HostContext } from '#host/context'
import type { ReleasePreview, ReleaseRequest } from '#host/contract/releases'
import type { Progress } from '#host/jobs'
import type { Session } from '#host/workspace/session'
import { keyList, unlockKey, usesTestKeys } from './keys'
import { editionNow, memberNames, planFor, refuseIfUnrecordable } from './planning'
import { verifyPath } from './read'
import { refuseIfRetired, writeRelease } from './write'

/** Files that say nothing of which model wrote what, or of how it was scored. */
const BLIND = /^(?:README\.md|(?:cases|harness|system|osmark)\/)/

interface Previewed {
  request: ReleaseRequest
  draft: Draft
  digest: string
}

// Only the last preview is kept, and only for as long as the member's session lives.
const previews = new WeakMap<Session, Previewed>()

async function build(
  session: Session,
  request: ReleaseRequest,
  progress: Progress,
): Promise<Previewed> {
  const edition = await editionNow(session, request.version)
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
  }
  const draft = await draftRelease(edition, options, (done) => progress(done, DRAFT_STEPS))
  const hashes = [...draft.files].map(([path, body]) => [path, sha256Of(body)])
  return { request, draft, digest: fingerprint([draft.statement, hashes]) }
}

export function preview(context: HostContext, request: ReleaseRequest): Promise<ReleasePreview> {
  const session = context.session('committee')
  return context.jobs.run(commandPhrases.building, async (progress) => {
    const previewed = await build(session, request, progress)
    previews.set(session, previewed)
    const { digest, draft } = previewed
    const { approved, redacted, statement, files } = draft
    const paths = [...files.keys()].sort()
    return { digest, release: statement.release, paths, leaks: leaksOf(draft), approved, redacted }
  })
}

function previewedAs(session: Session, digest: string) {
  const previewed = previews.get(session)
  if (previewed?.digest !== digest) throw new Refusal(phrases.changedMeanwhile)
  return previewed
}

export function previewFile(session: Session, digest: string, path: string): string {
  const { pack, cases } = session.benchmark()
  const isGrading = () => placedResponses(cases).some((one) => isHiddenFrom(pack, one, session))
  if (!BLIND.test(path) && isGrading()) throw new Refusal(phrases.stillGrading)
  const body = previewedAs(session, digest).draft.files.get(path) ?? ''
  return typeof body === 'string' ? body : decodeText(body)
}

export function publish(
  context: HostContext,
  digest: string,
  folder: string,
  passphrase: string,
): Promise<string> {
  const session = context.session('committee')
  return context.jobs.run(commandPhrases.building, async (progress) => {
    let previewed = previewedAs(session, digest)
    const secret = await unlockKey(session, passphrase)
    refuseIfRetired(folder, secret.key)
    if (previewed.draft.edition.benchmark !== session.benchmark())
      previewed = await build(session, previewed.request, progress)
    if (previewed.digest !== digest) throw new Refusal(phrases.changedMeanwhile)

    const sealed = await sealRelease(previewed.draft, secret)
    if ('leaks' in sealed) throw new Refusal(phrases.leaks)
    await progress(DRAFT_STEPS, DRAFT_STEPS)
    const path = join(folder, sealed.manifest.payload.release)
    if (!(await isAlreadyAt(path, sealed))) await writeRelease(folder, sealed, keyList(session))
    const where = { path, by: session.member.id, at: timestamp() }
    await session.commit(publicationChanges(previewed.draft.edition, sealed, where))
    previews.delete(session)
    return path
  })
}

/** A crash between the folder and the journal leaves this very release, which is then recorded. */
async function isAlreadyAt(path: string, { manifest }: SealedRelease) {
  if (!existsSync(path)) return false
  const found = await verifyPath(path)
  return found.verdict !== 'broken' && found.manifest?.payload_sha256 === manifest.payload_sha256
}

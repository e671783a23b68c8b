import { join } from 'node:path'
import { deed } from '#core/journal/deeds'
import { adoptionOf } from '#core/features/releases/adoption'
import { changesBetween } from '#core/features/releases/changes'
import { compareReleases } from '#core/features/releases/compare'
import { heldOutFails } from '#core/features/releases/held-out-fails'
import { DEFAULT_LICENCE, lastEdition } from '#core/features/releases/plan'
import { readableFields } from '#core/features/releases/preview/readable'
import { nextEditionChanges, publicationChanges } from '#core/features/releases/record'
import { releasePhrases as phrases } from '#core/features/releases/releases.phrases'
import { archivePhrases, keyPhrases } from '#core/features/releases/signing.phrases'
import { proves } from '#core/features/releases/signing/commitment'
import { KEY_LIST } from '#core/features/releases/signing/manifest'
import { change, type Change } from '#core/journal/record'
import { SIGNING_KEY } from '#core/journal/releases'
import { timestamp } from '#core/lib/clock'
import { writeJson } from '#core/lib/formats/structured'
import { Refusal } from '#core/lib/text/problem'
import { packOf } from '#core/model/edition'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import { compareVersions, editionOf, isReleaseName } from '#core/model/version'
import type { ReleasesApi } from '#host/contract/releases'
import type { HostContext } from '#host/storage/context'
import { refuseIfPublished } from '#host/storage/disk/published'
import { unusedPath, writeAtomically } from '#host/storage/disk/write'
import type { Session } from '#host/storage/session'
import { restoreArchive, saveArchive } from './archive'
import * as keys from './keys'
import { editionNow, planFor, refuseIfInUse, refuseIfUnrecordable } from './planning'
import { previewFile, previewPaths } from './preview'
import { preview, publish } from './publishing'
import { intactRelease, publishedAt, readProof, verifyPath } from './read'
import { recordOf, releaseRecords } from './records'
import { addKeys, cosign } from './write'

/** All but what a screen asks as it opens, which `service.ts` loads apart. */
export type ReleaseActions = Omit<ReleasesApi, 'overview' | 'justifications' | 'setApproved'>

/** The file is written by now, so a workspace that cannot be must not make that look like a failure. */
const tell = (session: Session, done: Change) => session.commit([done]).catch(() => undefined)

export function releaseActions(context: HostContext): ReleaseActions {
  const committee = () => context.session('committee')
  const privateFolder = (folder: string) => refuseIfPublished(context.picked(folder))
  const verify = async (path: string) => verifyPath(context.picked(path), keys.keyList(committee()))

  return {
    async plan(target) {
      const session = committee()
      const edition = await editionNow(context, target.version)
      const { leftOut, trimmed } = edition
      const licence = lastEdition(releaseRecords(session))?.statement.licence ?? DEFAULT_LICENCE
      // A member who has yet to grade a case is not told who failed on it.
      const fails = heldOutFails(session.visible(), target.version)
      const plan = planFor(session, edition, target)
      // Its name cannot be changed, so nobody should work through its checklist first.
      if (plan.snapshot) refuseIfUnrecordable(session, edition, plan)
      return {
        ...plan,
        leftOut,
        trimmed,
        licence,
        heldOutFails: fails,
      }
    },
    preview: async (request) => preview(context, request),
    previewPaths: async (...asked) => previewPaths(committee(), ...asked),
    previewFile: async (...asked) => previewFile(committee(), ...asked),
    publish: async (digest, folder, passphrase) =>
      publish(context, digest, context.picked(folder), passphrase),

    async adopt(version, where) {
      const session = committee()
      if (!where.trim()) throw new Refusal(phrases.sayWhere)
      const edition = await editionNow(context, version)
      if (edition.cases.length === 0) throw new Refusal(phrases.noCases, { version })
      if (edition.benchmark !== session.benchmark()) throw new Refusal(phrases.changedMeanwhile)
      const record = adoptionOf(edition, {
        path: where.trim(),
        by: session.member.id,
        at: timestamp(),
      })
      await session.commit(publicationChanges(session.ledger, edition, record))
    },

    async startNextEdition(from, to, withWork) {
      const session = committee()
      if (!isReleaseName(to) || editionOf(to) !== to || compareVersions(to, from) <= 0)
        throw new Refusal(phrases.notLater, { version: from })
      refuseIfInUse(session, to)
      await session.commit([
        ...nextEditionChanges(session.ledger, session.benchmark(), { from, to, withWork }),
        deed('editionStarted', to),
      ])
    },

    async compare(before, after) {
      const [first, second] = [recordOf(committee(), before), recordOf(committee(), after)]
      const outline = ({ statement, stamps }: ReleaseRecord) => ({
        rubric: statement.rubric.sha256,
        prompt: statement.prompt,
        cases: stamps,
      })
      return compareReleases(
        first.statement,
        second.statement,
        changesBetween(outline(first), outline(second)),
      )
    },

    async saveProof(name, id, folder) {
      const { proofs, statement } = recordOf(committee(), name)
      const { release } = statement
      const proof = proofs.find(({ case_id }) => case_id === id)
      if (!proof) throw new Refusal(phrases.noGold, { release, id })
      const path = unusedPath(privateFolder(folder), `${release}-${id}-gold-proof.json`)
      await writeAtomically(path, writeJson(proof))
      return path
    },

    async locate(release) {
      const { path, payloadSha256 } = recordOf(committee(), release)
      // The record may be another laptop's, so its folder is granted only if it holds that release.
      return publishedAt(path)?.payloadSha256 === payloadSha256 ? context.grant(path) : undefined
    },

    verify,

    async checkProof(path, proofPath, language) {
      const { payload } = await intactRelease(context.picked(path))
      const pack = packOf(committee().benchmark(), { version: payload.benchmark_version })
      const proof = readProof(context.picked(proofPath))
      const holds = proves(proof, payload)
      const gold = holds ? readableFields(proof.gold, pack, language) : undefined
      return { caseId: proof.case_id, holds, gold }
    },

    async cosign(path, passphrase) {
      const session = committee()
      const release = await cosign(context.picked(path), await keys.unlockKey(session, passphrase))
      await tell(session, deed('cosigned', release))
    },

    async trust(path, x) {
      const signer = (await verify(path)).signers.find(({ key }) => key.x === x)
      if (!signer) throw new Refusal(keyPhrases.unknown)
      if (!signer.trusted) await committee().commit([change(SIGNING_KEY, x, { key: signer.key })])
    },

    distrust: async (x) => keys.distrust(committee(), x),

    makeKey: async (passphrase, folder) =>
      keys.makeKey(committee(), passphrase, privateFolder(folder)),
    retireKey: async (x) => keys.retireKey(committee(), x),

    async saveKeyList(folder) {
      await addKeys(context.picked(folder), keys.keyList(committee()))
      return join(context.picked(folder), KEY_LIST)
    },

    saveArchive: (folder) =>
      context.jobs.run(archivePhrases.writing, async (progress) => {
        const session = committee()
        const path = await saveArchive(session, privateFolder(folder), progress)
        await tell(session, deed('archived'))
        return path
      }),

    restoreArchive: (archive, keyFile, passphrase, workspacePassphrase) =>
      context.jobs.run(archivePhrases.restoring, () => {
        const paths = { archive: context.picked(archive), keyFile: context.picked(keyFile) }
        return restoreArchive(context, paths, passphrase, workspacePassphrase)
      }),
  }
}

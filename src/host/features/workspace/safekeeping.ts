import { CASE, RESPONSE } from '#core/journal/kinds'
import { hasJoined } from '#core/journal/links'
import { checkPassphrase, hasRole } from '#core/journal/members'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import { teamPhrases } from '#core/model/team.phrases'
import { IDLE_MINUTES, type SafekeepingApi, type Safety } from '#host/contract/safekeeping'
import { changePassphrase, enrol, newRecoveryKey } from '#host/storage/access'
import type { HostContext } from '#host/storage/context'
import { accessFindingsOf, finding, findingsOf, type Found } from '#host/storage/findings'
import { Keyring } from '#host/storage/keyring'
import { backupFolderIn } from '#host/storage/places'
import type { Session } from '#host/storage/session'
import { setUnkeptKey, unkeptKeyOf } from '#host/storage/unkept-key'
import { presenceOf } from './lifecycle'
import { moveTo, pointsOf, restorePoint } from './restore'

const DEFAULT_IDLE_MINUTES = 30
const MOST_SEEN = 50

export async function safetyOf(
  context: HostContext,
  session: Session,
  more: Found[],
): Promise<Safety> {
  const { settings } = context
  const { folder } = session.options
  const { seen = [], earlier } = settings.workspace(folder) ?? {}
  const findings = [...(await findingsOf(session)), ...more]
  if (mayReplaceRecoveryKey(session)) findings.push(...(await accessFindingsOf(session)))
  if (await presenceOf(context).hasCompanyIn(folder))
    findings.push(finding('secondInstance', 'note', session.openedAt))
  if (settings.areNewer) findings.push(finding('newerSettings', 'warning', folder))
  if (settings.unreadable && !session.backups.state.folder)
    findings.push({ ...finding('lostSettings', 'warning', folder), files: [settings.unreadable] })
  return {
    backup: session.backups.state,
    trouble: session.writability.trouble,
    findings: findings.map((found) => ({ ...found, seen: seen.includes(found.id) })),
    rivalDrafts: session.drafts.rivals().length,
    earlier,
    idleMinutes: settings.values.idleMinutes ?? DEFAULT_IDLE_MINUTES,
    mayReplaceRecoveryKey: mayReplaceRecoveryKey(session),
    unkeptKey: await unkeptKeyOf(context, session),
  }
}

/** Its holder can become any member of the workspace. */
function mayReplaceRecoveryKey({ member, ledger, options }: Session) {
  return !options.manifest.openKey && (hasRole(member, 'committee') || hasJoined(ledger))
}

/** A new key leaves behind a recovery key that a removed member saw, or that is older than holders. */
export async function keepRecoverable(context: HostContext, session: Session): Promise<void> {
  if (session.keys.lacksRecoveryKey && mayReplaceRecoveryKey(session))
    await setUnkeptKey(context, session, await newRecoveryKey(session))
  await session.backups.update()
}

/** The member shows again that they know their passphrase. */
export async function checkOwnPassphrase(session: Session, passphrase: string): Promise<void> {
  const { folder, memberId } = session.options
  const { file } = await new Keyring(folder, session.backups.folders)
    .unlock(memberId, passphrase)
    .catch((error: unknown) => {
      const isWrong = error instanceof Refusal && error.code === phrases.wrongPassphrase.code
      throw isWrong ? new Refusal(phrases.wrongCurrentPassphrase) : error
    })
  await enrol(session, passphrase, file)
}

export function safekeepingService(context: HostContext): SafekeepingApi {
  const { settings } = context

  async function backUp(session: Session) {
    await session.mend()
    for (const mirror of session.backups.mirrors) await mirror.verify()
    await session.backups.update({ withPoint: true })
  }

  return {
    async markSeen(id) {
      const { folder, manifest } = context.session().options
      const seen = [...(settings.workspace(folder)?.seen ?? []), id].slice(-MOST_SEEN)
      await settings.remember(folder, manifest.id, { seen })
    },

    async setBackupFolder(parent) {
      const session = context.session()
      const { folder, manifest } = session.options
      const backupFolder = backupFolderIn(context.picked(parent), folder, manifest)
      await settings.remember(folder, manifest.id, { backupFolder })
      session.backups.choose(backupFolder)
      await backUp(session)
    },

    backUpNow: async () => backUp(context.session()),

    async restorePoints() {
      const session = context.session()
      const listed = []
      for (const point of await pointsOf(session)) {
        const content = await point.in.read(point)
        if (!content) continue
        const own = Object.keys(content.drafts).filter((name) =>
          name.startsWith(`${session.member.id}-`),
        )
        listed.push({ id: point.digest, at: point.at, drafts: own.length })
      }
      return listed
    },

    restorePoint: (id) => restorePoint(context, id),
    moveTo: async (parent) => moveTo(context, context.picked(parent)),

    async rivalDrafts() {
      const { drafts, ledger } = context.session()
      return drafts.rivals().map((rivals) => {
        const key = rivals.slot.split('/')[1] ?? ''
        const caseKey = ledger.get(RESPONSE, key)?.caseKey ?? key
        return { ...rivals, caseId: ledger.get(CASE, caseKey)?.document.case_id }
      })
    },

    async chooseDraft(slot, chosen, among) {
      const { drafts, backups } = context.session()
      await backups.update({ withPoint: true })
      await drafts.choose(slot, chosen, among)
    },

    async changePassphrase(current, next) {
      checkPassphrase(next)
      const session = context.session()
      await checkOwnPassphrase(session, current)
      await changePassphrase(session, next)
      await keepRecoverable(context, session)
    },

    async replaceRecoveryKey(passphrase) {
      const session = context.session()
      if (!mayReplaceRecoveryKey(session)) throw new Refusal(teamPhrases.notAllowed)
      await checkOwnPassphrase(session, passphrase)
      const recoveryKey = await newRecoveryKey(session)
      await setUnkeptKey(context, session, recoveryKey)
      await session.backups.update()
      return recoveryKey
    },

    confirmKeyKept: async () => setUnkeptKey(context, context.session()),

    async setIdleMinutes(minutes) {
      context.session()
      await settings.update({ idleMinutes: IDLE_MINUTES.find((one) => one === minutes) })
    },
  }
}

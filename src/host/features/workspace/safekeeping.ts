import { CASE, RESPONSE } from '#core/journal/kinds'
import { hasJoined } from '#core/journal/links'
import { checkPassphrase, hasRole } from '#core/journal/members'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import { teamPhrases } from '#core/model/team.phrases'
import { IDLE_MINUTES, type SafekeepingApi, type Safety } from '#host/contract/safekeeping'
import type { HostContext } from '#host/storage/context'
import { finding, findingsOf } from '#host/storage/findings'
import { Keyring } from '#host/storage/keyring'
import { backupFolderIn } from '#host/storage/places'
import type { Session } from '#host/storage/session'
import { setUnkeptKey, unkeptKeyOf } from '#host/storage/unkept-key'
import { presenceOf } from './lifecycle'
import { moveTo, pointsOf, restorePoint } from './restore'

const DEFAULT_IDLE_MINUTES = 30
const MOST_SEEN = 50

export async function safetyOf(context: HostContext, session: Session): Promise<Safety> {
  const { settings } = context
  const { folder } = session.options
  const { seen = [], earlier } = settings.workspace(folder) ?? {}
  const findings = await findingsOf(session)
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
    unkeptKey: await unkeptKeyOf(context, session.options),
  }
}

/** Its holder can become any member of the workspace. */
function mayReplaceRecoveryKey({ member, ledger, options }: Session) {
  return !options.manifest.openKey && (hasRole(member, 'committee') || hasJoined(ledger))
}

export function safekeepingService(context: HostContext): SafekeepingApi {
  const { settings } = context

  async function backUp(session: Session) {
    await session.mend()
    for (const mirror of session.backups.mirrors) await mirror.verify()
    await session.backups.update({ withPoint: true })
  }

  /** The keyring, once the member has shown again that they know their passphrase. */
  async function keyringOf(
    { options: { folder, memberId }, backups }: Session,
    passphrase: string,
  ) {
    const keyring = new Keyring(folder, backups.folders)
    await keyring.unlock(memberId, passphrase).catch((error: unknown) => {
      const isWrong = error instanceof Refusal && error.code === phrases.wrongPassphrase.code
      throw isWrong ? new Refusal(phrases.wrongCurrentPassphrase) : error
    })
    return keyring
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
      const { memberId, key } = session.options
      await (await keyringOf(session, current)).setPassphrase(memberId, next, key)
      await session.backups.update()
    },

    async replaceRecoveryKey(passphrase) {
      const session = context.session()
      if (!mayReplaceRecoveryKey(session)) throw new Refusal(teamPhrases.notAllowed)
      const keyring = await keyringOf(session, passphrase)
      const recoveryKey = await keyring.newRecoveryKey(session.options.key)
      await setUnkeptKey(context, session.options, recoveryKey)
      await session.backups.update()
      return recoveryKey
    },

    confirmKeyKept: async () => setUnkeptKey(context, context.session().options),

    async setIdleMinutes(minutes) {
      context.session()
      await settings.update({ idleMinutes: IDLE_MINUTES.find((one) => one === minutes) })
    },
  }
}

import { join } from 'node:path'
import { historyIn } from '#core/features/anonymize/leaks/former-names'
import { Secrets } from '#core/features/anonymize/leaks/secrets'
import { entriesOf } from '#core/features/releases/edition'
import { refuseIfLeaking, ROW_NOTE, signRowNote } from '#core/features/releases/row-notes'
import { notePhrases } from '#core/features/releases/site/site.phrases'
import { panelPhrases } from '#core/features/panel/panel.phrases'
import { appealsIn, decisionChanges } from '#core/features/submissions/appeals'
import { privateReportFiles } from '#core/features/submissions/private-report'
import { privatePhrases } from '#core/features/submissions/submissions.phrases'
import { refuseIfUnsettled } from '#core/journal/unsettled'
import { portableName } from '#core/lib/formats/files'
import { Refusal } from '#core/lib/text/problem'
import { notesOn } from '#core/model/notes'
import type { ModelsApi } from '#host/contract/models'
import { beforeResponses } from '#host/features/grading/looking'
import { keyList, unlockKey } from '#host/features/releases/keys'
import { editionNow } from '#host/features/releases/planning'
import { publishedAt } from '#host/features/releases/read'
import { memberNames, recordOf } from '#host/features/releases/records'
import { writeRowNote, writeSite } from '#host/features/releases/site'
import type { HostContext } from '#host/storage/context'
import { unusedPath, writeOutput } from '#host/storage/disk/write'

export type Outgoing = Pick<ModelsApi, 'decideAppeal' | 'saveReport' | 'addNote' | 'buildSite'>

/** What others will read, and so passes the release's scan. */
export function outgoing(context: HostContext): Outgoing {
  const committee = () => context.session('committee')

  async function guarded(version: string) {
    const session = committee()
    const edition = await editionNow(context, version)
    const secrets = new Secrets(
      edition.benchmark,
      entriesOf(edition),
      memberNames(session),
      historyIn(session.ledger),
    )
    return { edition, secrets }
  }

  const isIn = (folder: string, name: string, hash: string) =>
    publishedAt(join(folder, name))?.payloadSha256 === hash

  return {
    async decideAppeal(key, verdict) {
      const session = committee()
      const open = () => {
        const found = appealsIn(session.visible().cases).find(({ appeal }) => appeal.key === key)
        if (!found || found.decisions.length) throw new Refusal(panelPhrases.gone)
        return found
      }
      await refuseIfLeaking(verdict.text, (await guarded(open().entry.version)).secrets)
      await session.commit(decisionChanges(session.benchmark(), open(), session.member, verdict))
    },

    async saveReport({ version, subject }, folder, language) {
      const path = unusedPath(context.picked(folder), portableName(`report-${subject}-${version}`))
      await beforeResponses(committee(), { version, subject })
      const { edition, secrets } = await guarded(version)
      refuseIfUnsettled(committee().ledger, entriesOf(edition))
      const files = await context.jobs.run(privatePhrases.building, () =>
        privateReportFiles(edition, secrets, subject, language),
      )
      await writeOutput(path, files)
      return path
    },

    async addNote(release, draft, folder, passphrase) {
      const session = committee()
      const record = recordOf(session, release)
      const { statement, payloadSha256 } = record
      if (!isIn(context.picked(folder), statement.release, payloadSha256))
        throw new Refusal(notePhrases.notThere, { release: statement.release, folder })
      const { secrets } = await guarded(statement.benchmark_version)
      const note = await signRowNote(record, draft, await unlockKey(session, passphrase), secrets)
      await session.note(ROW_NOTE, note)
      return writeRowNote(folder, note, keyList(session))
    },

    async buildSite(releases, folder, { logo, ...choices }) {
      const session = committee()
      const [from, out] = [context.picked(releases), context.picked(folder)]
      // A note may have been signed on another laptop, or before this folder was restored.
      for (const { value: note } of notesOn(session.benchmark(), ROW_NOTE))
        if (isIn(from, note.payload.release.release, note.payload.release.payload_sha256))
          await writeRowNote(from, note, keyList(session))
      await context.jobs.run(notePhrases.building, (progress) =>
        writeSite(
          from,
          out,
          keyList(session),
          { ...choices, logo: logo && context.picked(logo) },
          progress,
        ),
      )
      return join(out, 'index.html')
    },
  }
}

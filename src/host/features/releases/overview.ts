import { existsSync } from 'node:fs'
import { fingerprintOf } from '#core/features/releases/signing/keys'
import { isArchiveDue } from '#core/journal/deeds'
import { CASE } from '#core/journal/kinds'
import { changedSince, freezeHolding } from '#core/journal/pins'
import { releasesOf, type StoredRelease } from '#core/journal/releases'
import type { PublishedRelease, ReleasesOverview } from '#host/contract/releases'
import type { HostContext } from '#host/storage/context'
import type { Session } from '#host/storage/session'
import { archiveReaders, keyRecords, usesTestKeys } from './keys'

export function overviewOf(context: HostContext): ReleasesOverview {
  const session = context.session('committee')
  const folder = context.settings.workspace(session.options.folder)?.releasesFolder
  const readers = archiveReaders(session)
  return {
    folder: folder && existsSync(folder) ? context.grant(folder) : undefined,
    published: releasesOf(session.ledger)
      .map((one) => rowOf(session, one))
      .reverse(),
    keys: keyRecords(session).map(({ key, own }) => ({
      key,
      fingerprint: fingerprintOf(key),
      member: own?.member,
    })),
    usesTestKeys: usesTestKeys(session),
    isArchiveDue: isArchiveDue(session.ledger),
    readers: {
      able: readers.flatMap(({ id, recipient }) => (recipient ? id : [])),
      keyless: readers.flatMap(({ id, recipient }) => (recipient ? [] : id)),
    },
  }
}

function rowOf({ ledger }: Session, release: StoredRelease): PublishedRelease {
  const { statement, payloadSha256, path, by, at, froze, adopted } = release.body
  const holds = froze && freezeHolding(ledger, froze.edition) === release
  const changed = holds ? changedSince(ledger, release) : []
  const ids = changed.flatMap((key) => ledger.get(CASE, key)?.document.case_id ?? [])
  return {
    ...{ statement, payloadSha256, path, by, at, adopted },
    froze: holds ? froze.edition : undefined,
    isSecondFreeze: !!froze && !holds,
    setAside: { count: changed.length, ids },
  }
}

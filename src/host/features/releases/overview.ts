import { fingerprintOf } from '#core/features/releases/signing/keys'
import { compareText } from '#core/lib/text/fold'
import type { ReleasesOverview } from '#host/contract/releases'
import type { Session } from '#host/storage/session'
import { archiveReaders, keyRecords, usesTestKeys } from './keys'
import { releaseRecords } from './records'

export function overviewOf(session: Session): ReleasesOverview {
  const readers = archiveReaders(session)
  return {
    published: releaseRecords(session)
      .map(({ statement, path, by, at, froze }) => ({
        statement,
        path,
        by,
        at,
        froze: froze?.edition,
      }))
      .sort((a, b) => compareText(b.at, a.at)),
    keys: keyRecords(session).map(({ key, own }) => ({
      key,
      fingerprint: fingerprintOf(key),
      member: own?.member,
    })),
    usesTestKeys: usesTestKeys(session),
    readers: {
      able: readers.flatMap(({ id, recipient }) => (recipient ? id : [])),
      keyless: readers.flatMap(({ id, recipient }) => (recipient ? [] : id)),
    },
  }
}

import { releasePhrases as phrases } from '#core/features/releases/releases.phrases'
import { membersOf } from '#core/journal/members'
import { releasesOf } from '#core/journal/releases'
import { Refusal } from '#core/lib/text/problem'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import type { Session } from '#host/storage/session'

export const releaseRecords = ({ ledger }: Session): ReleaseRecord[] =>
  releasesOf(ledger).map(({ body }) => body)

export const memberNames = ({ ledger }: Session): string[] =>
  membersOf(ledger).flatMap(({ name }) => name ?? [])

/** By its name or, since two laptops may each have published one name, by its payload's hash. */
export function recordOf(session: Session, release: string): ReleaseRecord {
  const record = releaseRecords(session).find(({ statement, payloadSha256 }) =>
    [statement.release, payloadSha256].includes(release),
  )
  if (!record) throw new Refusal(phrases.unknown, { release })
  return record
}

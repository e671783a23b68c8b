import { releasePhrases as phrases } from '#core/features/releases/releases.phrases'
import { membersOf } from '#core/journal/members'
import { RELEASE } from '#core/journal/releases'
import { Refusal } from '#core/lib/text/problem'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import type { Session } from '#host/storage/session'

export const releaseRecords = ({ ledger }: Session): ReleaseRecord[] =>
  ledger.all(RELEASE).map(([, record]) => record)

export const memberNames = ({ ledger }: Session): string[] =>
  membersOf(ledger).flatMap(({ name }) => name ?? [])

export function recordOf({ ledger }: Session, release: string): ReleaseRecord {
  const record = ledger.get(RELEASE, release)
  if (!record) throw new Refusal(phrases.unknown, { release })
  return record
}

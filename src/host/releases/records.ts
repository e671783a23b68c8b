import { releasePhrases as phrases } from '#core/locales/release'
import { RELEASE } from '#core/release/kinds'
import type { ReleaseRecord } from '#core/release/records.schema'
import { membersOf } from '#core/team/members'
import { Refusal } from '#core/text/problem'
import type { Session } from '#host/workspace/session'

export const releaseRecords = ({ ledger }: Session): ReleaseRecord[] =>
  ledger.all(RELEASE).map(([, record]) => record)

export const memberNames = ({ ledger }: Session): string[] =>
  membersOf(ledger).flatMap(({ name }) => name ?? [])

export function recordOf({ ledger }: Session, release: string): ReleaseRecord {
  const record = ledger.get(RELEASE, release)
  if (!record) throw new Refusal(phrases.unknown, { release })
  return record
}

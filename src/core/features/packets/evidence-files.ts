import { EVIDENCE_FILE, storedBytes } from '#core/features/evidence/evidence'
import type { Ledger } from '#core/journal/ledger'
import type { Link } from '#core/journal/link.schema'
import { RECEIVED, SENT } from '#core/journal/links'
import type { JournalRecord } from '#core/journal/record'
import { LIMITS } from '#core/lib/formats/limits'

/** Evidence files are large, so those that do not fit wait for a later packet. */
export function withinRoom(records: JournalRecord[]): JournalRecord[] {
  let room = LIMITS.packetEvidenceBytes
  return records.filter(({ kind, body }) => {
    const size =
      kind === EVIDENCE_FILE.name && body ? storedBytes((body as { data: string }).data) : 0
    if (size > room) return false
    room -= size
    return true
  })
}

export function fileIdsIn(ledger: Ledger): string[] {
  return ledger
    .keysOf(EVIDENCE_FILE)
    .flatMap((key) => ledger.history(EVIDENCE_FILE, key).map(({ id }) => id))
}

/** The files that the next packet takes. Unlike all else, one goes only until the other end says that it has it. */
export function filesDue(ledger: Ledger, { pairing }: Link, keys: string[], lacks: string[] = []) {
  const { files: held = [] } = ledger.get(RECEIVED, pairing) ?? {}
  const records = withinRoom(
    [...new Set(keys)].flatMap((key) => {
      const record = ledger.current(EVIDENCE_FILE, key)
      return record?.body && !held.includes(record.id) ? record : []
    }),
  )
  const written = new Set(ledger.history(SENT, pairing).flatMap(({ body }) => body?.files ?? []))
  return { records, areNew: records.some(({ id, key }) => !written.has(key) || lacks.includes(id)) }
}

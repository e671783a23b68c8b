import { EVIDENCE_FILE, storedBytes } from '#core/features/evidence/evidence'
import type { Ledger } from '#core/journal/ledger'
import type { Link } from '#core/journal/link.schema'
import { RECEIVED, SENT } from '#core/journal/links'
import type { JournalRecord } from '#core/journal/record'
import { LIMITS } from '#core/lib/formats/limits'

/**
 * The files that the next packet takes. Unlike all else, one goes only until a packet that held it
 * is acknowledged, and those that do not fit wait for that.
 */
export function filesDue(ledger: Ledger, peer: string, link: Link, keys: string[]) {
  const sent = ledger.history(SENT, link.pairing).flatMap(({ body }) => body ?? [])
  const taken = new Set(
    ledger.history(RECEIVED, link.pairing).map(({ body }) => body?.acknowledges),
  )
  const filesIn = (packets: typeof sent) => new Set(packets.flatMap(({ files = [] }) => files))
  const delivered = filesIn(sent.filter(({ serial }) => taken.has(serial)))

  const records: JournalRecord[] = []
  let room = LIMITS.packetEvidenceBytes
  for (const key of new Set(keys)) {
    const record = ledger.current(EVIDENCE_FILE, key)
    if (!record?.body || delivered.has(key)) continue
    // They sent it themselves, from the laptop that they have now.
    if (record.author === peer && record.at > link.invitedAt) continue
    if (storedBytes(record.body.data) > room) continue
    room -= storedBytes(record.body.data)
    records.push(record)
  }
  const written = filesIn(sent)
  return { records, areNew: records.some(({ key }) => !written.has(key)) }
}

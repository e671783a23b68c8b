import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import type { Journal } from './journal'
import { JOURNAL, listPart, pathIn } from './parts'
import { readSegment } from './segment'

/**
 * Finds in the copies what a missing, cut or damaged segment held, and clears the fault of a
 * segment that a copy makes good. While nothing is wrong it reads no copy.
 */
export async function repairFrom(
  copies: string[],
  journal: Journal,
  ledger: Ledger,
): Promise<JournalRecord[]> {
  const lost = new Map<string, JournalRecord>()
  const keepLost = (records: JournalRecord[]) => {
    for (const record of records) if (!ledger.has(record.id)) lost.set(record.id, record)
  }
  const soundUpTo = new Map<string, number>()
  for (const copy of copies) {
    for (const [name, { size }] of await listPart(copy, JOURNAL).catch(() => [])) {
      const own = journal.segments.get(name)
      const held = soundUpTo.get(name) ?? (own?.fault?.kind === 'damaged' ? 0 : (own?.end ?? 0))
      if (size <= held) continue
      const { end, fault } = await readSegment(pathIn(copy, JOURNAL, name), journal.seal, keepLost)
      if (fault && fault.kind !== 'torn') continue
      soundUpTo.set(name, end)
      if (own?.fault && end >= own.fault.upTo) own.fault = undefined
    }
  }
  return [...lost.values()]
}

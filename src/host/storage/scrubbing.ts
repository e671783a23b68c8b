import { readFile } from 'node:fs/promises'
import { secretIn, withoutSecret } from '#core/features/judges/kinds'
import type { JournalRecord } from '#core/journal/record'
import { ifMissing } from './disk/errors'
import { writeAtomically } from './disk/write'
import { JOURNAL, namesIn, pathIn } from './parts'
import type { Seal } from './seal'

/**
 * Takes the secrets of these records out of a journal. It is the only rewriting that one ever gets.
 * Each line is padded to the length that it had, since copies and restore points count bytes.
 */
export async function scrub(workspace: string, seal: Seal, ids: string[]): Promise<void> {
  const isSpent = (record: JournalRecord) => ids.includes(record.id) && !!secretIn(record)
  for (const name of await namesIn(workspace, JOURNAL).catch(ifMissing([]))) {
    const path = pathIn(workspace, JOURNAL, name)
    const lines = (await readFile(path, 'latin1').catch(ifMissing(''))).split('\n')
    let hasChanged = false
    for (const [at, line] of lines.entries()) {
      const records = (await seal.decrypt(line)) as JournalRecord[] | undefined
      if (!records?.some(isSpent)) continue
      const kept = records.map((record) => (isSpent(record) ? withoutSecret(record) : record))
      lines[at] = (await seal.encryptInPlaceOf(line, kept)).padEnd(line.length)
      hasChanged = true
    }
    if (hasChanged) await writeAtomically(path, Buffer.from(lines.join('\n'), 'latin1'))
  }
}

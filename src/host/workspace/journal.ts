import { randomUUID } from 'node:crypto'
import { appendFile, truncate } from 'node:fs/promises'
import type { JournalRecord } from '#core/workspace/record'
import { writeAtomically } from '#host/disk/write'
import { JOURNAL, listPart, look, pathIn } from './parts'
import type { Seal } from './seal'
import { readSegment, type SegmentFault } from './segment'

const RECORDS_PER_LINE = 1000

export interface Segment {
  /** How many of its bytes have been read or written, in whole lines. */
  end: number
  fault?: SegmentFault
  /** As it was listed when last read. One written here has none, and is not read. */
  stamp?: string
}

/**
 * Segment files of sealed lines. Each opening writes segments of its own and touches no other, so
 * two laptops or two instances never write one file, and nothing follows a torn line.
 */
export class Journal {
  /** By name. A sync program's conflict copy is one more segment, and harmless. */
  readonly segments = new Map<string, Segment>()
  private current?: string

  constructor(
    readonly workspace: string,
    readonly seal: Seal,
  ) {}

  /** Gives `take` the records that others have written since the last call. Calls must not overlap. */
  async readNew(take: (records: JournalRecord[]) => void): Promise<void> {
    const listed = await listPart(this.workspace, JOURNAL)
    for (const [name, { fault }] of this.segments)
      if (fault && !listed.has(name)) this.segments.delete(name)
    for (const [name, { stamp, size }] of listed) {
      const known = this.segments.get(name)
      const isWaiting = known?.fault?.kind === 'waiting'
      if (known && !isWaiting && (known.stamp ?? stamp) === stamp) continue
      // A damaged file may have been replaced with a sound one.
      const from = known && known.fault?.kind !== 'damaged' && size >= known.end ? known.end : 0
      const { records, end, fault } = await readSegment(this.pathOf(name), this.seal, from)
      take(records)
      this.segments.set(name, { end, fault, stamp })
    }
  }

  /** Returns once the records are on the disk: all of them, or after a crash none. Calls must not overlap. */
  async append(records: JournalRecord[]): Promise<void> {
    const lines: string[] = []
    for (let from = 0; from < records.length; from += RECORDS_PER_LINE)
      lines.push(`${await this.seal.close(records.slice(from, from + RECORDS_PER_LINE))}\n`)
    const [line, ...more] = lines
    if (!line) return
    if (more.length || !(await this.extend(line))) await this.begin(lines)
  }

  /** Adds a line to the current segment, unless something else has changed or removed that file. */
  private async extend(line: string) {
    const name = this.current
    const segment = name && this.segments.get(name)
    if (!segment || (await look(this.pathOf(name))).size !== segment.end) return false
    try {
      // Opened by name each time: a handle would go on writing into a folder that has vanished.
      await appendFile(this.pathOf(name), line, { flush: true })
    } catch (error) {
      this.current = undefined
      await truncate(this.pathOf(name), segment.end).catch(() => undefined)
      throw error
    }
    segment.end += line.length
    return true
  }

  /** A segment takes its name once its first lines are whole, so an empty one is a placeholder. */
  private async begin(lines: string[]) {
    const name = `${new Date().toISOString().slice(0, 10)}-${randomUUID()}${JOURNAL.extension}`
    const segment = { end: 0 }
    this.segments.set(name, segment)
    await writeAtomically(this.pathOf(name), lines)
    for (const line of lines) segment.end += line.length
    this.current = name
  }

  private pathOf(name: string) {
    return pathIn(this.workspace, JOURNAL, name)
  }
}

export function isConflictCopy(segment: string): boolean {
  return !/^[\d-]{11}[\da-f-]{36}\.jnl$/.test(segment)
}

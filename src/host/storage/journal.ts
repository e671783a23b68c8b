import { createHash, randomUUID, type Hash } from 'node:crypto'
import { appendFile, open, truncate } from 'node:fs/promises'
import type { JournalRecord } from '#core/journal/record'
import { inBatches } from '#core/lib/collections'
import { ahead } from './ahead'
import { writeAtomically } from './disk/write'
import { JOURNAL, listPart, look, pathIn } from './parts'
import type { Seal } from './seal'
import { readSegment, type SegmentFault } from './segment'

const RECORDS_PER_LINE = 1000

export interface Segment {
  /** How many of its bytes have been read or written, in whole lines. */
  end: number
  /** Of those bytes, as they were then. */
  hash: Hash
  fault?: SegmentFault
  /** As it was listed when last read. One written here has none, and is not read. */
  stamp?: string
}

/** How much of each segment has been read, by name, and what those bytes were. */
export type Bookmark = Record<string, { end: number; sha256: string }>

const newHash = () => createHash('sha256')

/**
 * Segment files of sealed lines. Each opening writes segments of its own and touches no other, so
 * two laptops or two instances never write one file, and nothing follows a torn line.
 */
export class Journal {
  /** By name. A sync program's conflict copy is one more segment, and harmless. */
  readonly segments = new Map<string, Segment>()
  private current?: string
  /** A segment was damaged, or lost lines after they were read. */
  private wasHarmed = false

  constructor(
    readonly workspace: string,
    readonly seal: Seal,
  ) {}

  /** Gives `take` the records that others have written since the last call. Calls must not overlap. */
  async readNew(take: (records: JournalRecord[]) => void): Promise<void> {
    const listed = await listPart(this.workspace, JOURNAL)
    for (const [name, { fault, end }] of this.segments) {
      if (!fault || listed.has(name)) continue
      this.segments.delete(name)
      this.wasHarmed ||= end > 0
    }
    for (const [name, { stamp, size }] of listed) {
      const known = this.segments.get(name)
      const isWaiting = known?.fault?.kind === 'waiting' || known?.fault?.forKey
      if (known && !isWaiting && (known.stamp ?? stamp) === stamp) continue
      // A damaged file may have been replaced with a sound one.
      const from = known && known.fault?.kind !== 'damaged' && size >= known.end ? known.end : 0
      const { bytes, end, fault } = await readSegment(this.pathOf(name), this.seal, take, from)
      const hash = known && from ? known.hash : newHash()
      this.segments.set(name, { end, hash: hash.update(bytes), fault, stamp })
      this.wasHarmed ||= fault?.kind === 'damaged' || from < (known?.end ?? 0)
    }
  }

  /** Names the bytes that gave every record read or written so far, unless some were harmed. */
  bookmark(): Bookmark | undefined {
    if (this.wasHarmed) return undefined
    return Object.fromEntries(
      [...this.segments]
        .filter(([, { end }]) => end > 0)
        .map(([name, { end, hash }]) => [name, { end, sha256: hash.copy().digest('hex') }]),
    )
  }

  /**
   * Checks that the folder still holds every byte that a bookmark names. If so, it gives the way
   * to count them as read, so that `readNew` goes on from there.
   */
  async find(bookmark: Bookmark): Promise<(() => void) | undefined> {
    const found = new Map<string, Segment>()
    for (const [name, { end, sha256 }] of Object.entries(bookmark)) {
      const hash = await hashOf(this.pathOf(name), end).catch(() => undefined)
      if (hash?.copy().digest('hex') !== sha256) return undefined
      found.set(name, { end, hash, stamp: 'to be read on' })
    }
    return () => found.forEach((segment, name) => this.segments.set(name, segment))
  }

  /** Returns once the records are on the disk: all of them, or after a crash none. Calls must not overlap. */
  async append(records: JournalRecord[]): Promise<void> {
    const lineOf = async (batch: JournalRecord[]) => `${await this.seal.encrypt(batch)}\n`
    if (records.length > RECORDS_PER_LINE)
      return this.begin(ahead(inBatches(records, RECORDS_PER_LINE), lineOf))
    const line = records.length ? await lineOf(records) : undefined
    if (line && !(await this.extend(line))) await this.begin([line])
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
    countIn(segment, line)
    return true
  }

  /** A segment takes its name once its first lines are whole, so an empty one is a placeholder. */
  private async begin(lines: Iterable<string> | AsyncIterable<string>) {
    const name = `${new Date().toISOString().slice(0, 10)}-${randomUUID()}${JOURNAL.extension}`
    const written = { end: 0, hash: newHash() }
    async function* counted() {
      for await (const line of lines) {
        countIn(written, line)
        yield line
      }
    }
    // Known beforehand, so that it is not read as another's when it appears.
    this.segments.set(name, { end: 0, hash: newHash() })
    await writeAtomically(this.pathOf(name), counted())
    this.segments.set(name, written)
    this.current = name
  }

  private pathOf(name: string) {
    return pathIn(this.workspace, JOURNAL, name)
  }
}

/** Of a file's first bytes, read through one small buffer. */
async function hashOf(path: string, end: number) {
  const [file, hash] = [await open(path), newHash()]
  const buffer = Buffer.allocUnsafe(Math.min(end, 2 ** 20))
  try {
    for (let left = end; left > 0;) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(left, buffer.length))
      if (bytesRead === 0) break
      hash.update(buffer.subarray(0, bytesRead))
      left -= bytesRead
    }
    return hash
  } finally {
    await file.close()
  }
}

function countIn(segment: Segment, line: string) {
  segment.end += line.length
  segment.hash.update(line)
}

export function isConflictCopy(segment: string): boolean {
  return !/^[\d-]{11}[\da-f-]{36}\.jnl$/.test(segment)
}

import { open } from 'node:fs/promises'
import type { JournalRecord } from '#core/journal/record'
import { ahead } from './ahead'
import { isPlaceholder } from './parts'
import type { Seal } from './seal'

export interface SegmentFault {
  /** `torn`: it ends in part of a line. `waiting`: its content or its key is not here. */
  kind: 'damaged' | 'torn' | 'waiting'
  /** A sound copy this long holds all that could not be read. */
  upTo: number
  forKey?: boolean
}

export interface SegmentReading {
  /** The whole lines that were read. */
  bytes: Uint8Array
  /** Where the last of them ends in the file. */
  end: number
  fault?: SegmentFault
}

const LINE_END = 0x0a

/**
 * Reads a segment's sealed lines, from a byte at which one starts, and gives `take` the records of
 * each. It never fails.
 */
export async function readSegment(
  path: string,
  seal: Seal,
  take: (records: JournalRecord[]) => void,
  from = 0,
): Promise<SegmentReading> {
  const bytes = await bytesOf(path, from).catch(() => undefined)
  if (!bytes || (from === 0 && isPlaceholder(bytes)))
    return { bytes: Buffer.alloc(0), end: from, fault: { kind: 'waiting', upTo: Infinity } }

  let whole = 0
  let fault: SegmentFault | undefined
  const opened = ahead(linesOf(bytes), async ({ start, end }) => {
    const line = bytes.toString('latin1', start, end)
    // Asked first, since the key may come while the line is being tried.
    const awaitsKey = seal.awaitsKeyOf(line)
    return { end, awaitsKey, batch: await batchIn(line, seal) }
  })
  for await (const { end, awaitsKey, batch } of opened) {
    if (!batch && awaitsKey) {
      fault = { kind: 'waiting', upTo: Infinity, ...fault, forKey: true }
      break
    }
    const isWhole = !!batch || bytes[end - 1] === LINE_END
    if (batch) take(batch)
    if (isWhole) whole = end
    if (!batch && (isWhole || !fault))
      fault = { kind: isWhole ? 'damaged' : 'torn', upTo: from + end }
  }
  return { bytes: bytes.subarray(0, whole), end: from + whole, fault }
}

async function batchIn(line: string, seal: Seal) {
  if (!line.trim()) return []
  // The second try reads a last line whose only damaged byte is its line end.
  const batch = (await seal.decrypt(line)) ?? (await seal.decrypt(line.slice(0, -1)))
  return batch as JournalRecord[] | undefined
}

function linesOf(bytes: Buffer) {
  const lines: { start: number; end: number }[] = []
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(LINE_END, start) + 1 || bytes.length
    lines.push({ start, end })
    start = end
  }
  return lines
}

async function bytesOf(path: string, from: number) {
  const file = await open(path)
  try {
    const bytes = Buffer.allocUnsafe(Math.max(0, (await file.stat()).size - from))
    let filled = 0
    while (filled < bytes.length) {
      const { bytesRead } = await file.read(bytes, filled, bytes.length - filled, from + filled)
      if (bytesRead === 0) break
      filled += bytesRead
    }
    return bytes.subarray(0, filled)
  } finally {
    await file.close()
  }
}

import { open } from 'node:fs/promises'
import type { JournalRecord } from '#core/workspace/record'
import { isPlaceholder } from './parts'
import type { Seal } from './seal'

export interface SegmentFault {
  /** `torn`: it ends in part of a line. `waiting`: its content is not here, or cannot be read. */
  kind: 'damaged' | 'torn' | 'waiting'
  /** A sound copy this long holds all that could not be read. */
  upTo: number
}

export interface SegmentReading {
  records: JournalRecord[]
  /** Where its last whole line ends. */
  end: number
  fault?: SegmentFault
}

const LINE_END = 0x0a

/** Reads a segment's sealed lines, from a byte at which one starts. It never fails. */
export async function readSegment(path: string, seal: Seal, from = 0): Promise<SegmentReading> {
  const bytes = await bytesOf(path, from).catch(() => undefined)
  if (!bytes || (from === 0 && isPlaceholder(bytes)))
    return { records: [], end: from, fault: { kind: 'waiting', upTo: Infinity } }

  const reading: SegmentReading = { records: [], end: from }
  const lines = linesOf(bytes)
  const batches = await Promise.all(
    lines.map(({ start, end }) => batchIn(bytes.toString('latin1', start, end), seal)),
  )
  for (const [at, { end }] of lines.entries()) {
    const batch = batches[at]
    const isWhole = !!batch || bytes[end - 1] === LINE_END
    for (const record of batch ?? []) reading.records.push(record)
    if (isWhole) reading.end = from + end
    if (!batch && (isWhole || !reading.fault))
      reading.fault = { kind: isWhole ? 'damaged' : 'torn', upTo: from + end }
  }
  return reading
}

async function batchIn(line: string, seal: Seal) {
  if (!line.trim()) return []
  // The second try reads a last line whose only damaged byte is its line end.
  const batch = (await seal.open(line)) ?? (await seal.open(line.slice(0, -1)))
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

import { open, type FileHandle } from 'node:fs/promises'
import type { JournalRecord } from '#core/journal/record'
import { inBatches } from '#core/lib/collections'
import { ahead } from './ahead'
import { writeAtomically } from './disk/write'
import type { Bookmark, Journal } from './journal'
import { Block, Line } from './packing/block'
import { replaceLongPart, withLongPart } from './packing/packer'
import { sharer } from './packing/sharer'
import { packAsciiJson, unpackJson, type Seal } from './seal'

// A snapshot is the records that a journal's bytes gave, with their long text already packed, so
// that opening need not parse it. It is only a copy: one that does not fit is passed over.
// The file is sealed frames, each after its length: a cover, and then two for each page.

const FORMAT = 1
const RECORDS_PER_PAGE = 2000
const LENGTH_BYTES = 4

interface Cover {
  format: number
  bookmark: Bookmark
  records: number
}

/** Stands for packed text: its block, its line there and its summary (`gists`), by their numbers. */
type Reference = [block: number, at: number, gist: number]

/** The blocks and gists are those that no earlier page has. The blocks' bytes are the next frame. */
interface Page {
  blockLengths: number[]
  gists: unknown[]
  records: JournalRecord[]
}

export async function writeSnapshot(
  path: string,
  seal: Seal,
  { bookmark, records }: { bookmark: Bookmark; records: JournalRecord[] },
): Promise<void> {
  async function* frames() {
    yield await packAsciiJson({ format: FORMAT, bookmark, records: records.length } satisfies Cover)
    const [blocks, gists] = [new Numbering<Block>(), new Numbering<unknown>()]
    const refer = (part: object): Reference => {
      const { block, at, summary } = part as Line<unknown, unknown>
      return [blocks.of(block), at, gists.of(summary)]
    }
    for (const some of inBatches(records, RECORDS_PER_PAGE)) {
      const referring = some.map((record) => withLongPart(record, refer))
      const bytes = blocks.takeNew().map((block) => block.close())
      const blockLengths = bytes.map(({ length }) => length)
      yield await packAsciiJson({
        blockLengths,
        gists: gists.takeNew(),
        records: referring,
      } as Page)
      yield Buffer.concat(bytes)
    }
  }
  async function* sealed() {
    for await (const frame of frames()) {
      const bytes = await seal.encryptBytes(frame)
      const length = Buffer.alloc(LENGTH_BYTES)
      length.writeUInt32BE(bytes.length)
      yield* [length, bytes]
    }
  }
  await writeAtomically(path, sealed())
}

/** Gives its records, and counts their bytes as read, only if it is whole and the journal unchanged. */
export async function readSnapshot(
  path: string,
  journal: Journal,
  seal = journal.seal,
): Promise<JournalRecord[]> {
  const file = await open(path).catch(() => undefined)
  if (!file) return []
  try {
    const [first, ...frames] = await framesOf(file)
    const opened = async ({ start, length } = { start: 0, length: 0 }) => {
      const { buffer } = await file.read(Buffer.allocUnsafe(length), 0, length, start)
      const bytes = await seal.decryptBytes(buffer)
      if (!bytes) throw new Error('Not a sealed frame')
      return bytes
    }
    const cover = (await unpackJson(await opened(first))) as Cover
    const countAsRead = cover.format === FORMAT && (await journal.find(cover.bookmark))
    if (!countAsRead) return []
    const records = await recordsOf(
      ahead(inBatches(frames, 2), async ([page, blocks]) => ({
        bytes: await opened(blocks),
        ...((await unpackJson(await opened(page))) as Page),
      })),
    )
    if (records.length !== cover.records) return []
    countAsRead()
    return records
  } catch {
    return []
  } finally {
    await file.close()
  }
}

async function recordsOf(pages: AsyncIterable<Page & { bytes: Uint8Array }>) {
  const blocks: Block[] = []
  const gists: unknown[] = []
  const records: JournalRecord[] = []
  const share = sharer()
  const resolve = (part: object) => {
    const [block, at, gist] = part as Reference
    return new Line(blocks[block] as Block, at, gists[gist])
  }
  for await (const page of pages) {
    let start = 0
    for (const length of page.blockLengths)
      blocks.push(new Block(page.bytes.subarray(start, (start += length))))
    gists.push(...page.gists)
    for (const record of page.records) {
      replaceLongPart(record, resolve)
      share(record)
      records.push(record)
    }
  }
  return records
}

async function framesOf(file: FileHandle) {
  const { size } = await file.stat()
  const frames: { start: number; length: number }[] = []
  for (let end = 0; end < size;) {
    const { buffer } = await file.read(Buffer.alloc(LENGTH_BYTES), 0, LENGTH_BYTES, end)
    const [start, length] = [end + LENGTH_BYTES, buffer.readUInt32BE()]
    if (length === 0 || (end = start + length) > size) throw new Error('Not a whole frame')
    frames.push({ start, length })
  }
  return frames
}

/** Numbers things in the order in which they are first met. */
class Numbering<Thing> {
  private readonly numbers = new Map<Thing, number>()
  private fresh: Thing[] = []

  of(thing: Thing): number {
    if (!this.numbers.has(thing)) {
      this.numbers.set(thing, this.numbers.size)
      this.fresh.push(thing)
    }
    return this.numbers.get(thing) as number
  }

  takeNew(): Thing[] {
    return this.fresh.splice(0)
  }
}

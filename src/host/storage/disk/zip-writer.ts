import { crc32 } from 'node:zlib'
import { bytesOf, piecesOf, type FileStream } from '#core/lib/formats/files'
import { sumOf } from '#core/lib/collections'
import { ahead } from '#host/storage/ahead'
import { CHORE_BYTES, SideThreads, type Chore, type Load, type Modules } from './side-threads'
import { afterData, afterDirectory, beforeData, inDirectory, type Entry } from './zip-records'

/** A piece of a file. Its task says whether it is the last. */
type Piece = Chore<boolean>

/** A zip of any number of files, made as it is read. It holds nothing but its directory. */
export async function* zipStream(files: FileStream): AsyncGenerator<Uint8Array> {
  const directory: Buffer[] = []
  /** The files that have been begun, and have yet to come back whole. */
  const begun: Entry[] = []
  let [count, offset] = [0, 0]

  function framed(areLast: boolean[], deflated: Uint8Array[]) {
    const [parts, listed]: [Uint8Array[], Buffer[]] = [[], []]
    const add = (part: Uint8Array) => {
      parts.push(part)
      offset += part.length
    }
    for (const [at, data] of deflated.entries()) {
      const entry = begun[0] as Entry
      if (entry.deflatedSize === 0) {
        entry.offset = offset
        add(beforeData(entry))
      }
      add(data)
      entry.deflatedSize += data.length
      if (!areLast[at]) continue
      begun.shift()
      add(afterData(entry))
      listed.push(inDirectory(entry))
    }
    count += listed.length
    directory.push(Buffer.concat(listed))
    return Buffer.concat(parts)
  }

  const thread = new SideThreads(deflate)
  const withDeflated = async (load: Load<boolean>) => [load.tasks, await thread.run(load)] as const
  const loads = thread.loadsOf(piecesIn(files, begun))
  try {
    for await (const load of ahead(loads, withDeflated)) yield framed(...load)
  } finally {
    await thread.stop()
  }
  yield* directory.filter(({ length }) => length > 0)
  yield afterDirectory(
    count,
    offset,
    sumOf(directory, ({ length }) => length),
  )
}

async function* piecesIn(files: FileStream, begun: Entry[]): AsyncGenerator<Piece> {
  for await (const [name, content] of files) {
    const entry: Entry = { name, crc: 0, size: 0, deflatedSize: 0, offset: 0 }
    begun.push(entry)
    let last: Uint8Array | undefined
    for (const piece of piecesOf(content))
      for (let [at, bytes] = [0, bytesOf(piece)]; at < bytes.length; at += CHORE_BYTES) {
        if (last) yield { bytes: last, task: false }
        last = bytes.subarray(at, at + CHORE_BYTES)
        entry.size += last.length
        entry.crc = crc32(last, entry.crc)
      }
    yield { bytes: last ?? new Uint8Array(), task: true }
  }
}

function deflate({ bytes, task: isLast }: Piece, { zlib }: Modules) {
  const { Z_FINISH, Z_SYNC_FLUSH, Z_MIN_CHUNK } = zlib.constants
  return zlib.deflateRawSync(bytes, {
    // zlib's default makes small files only 5% smaller, and takes much longer over large ones.
    level: 1,
    // Pieces that end in a sync flush join into one stream.
    finishFlush: isLast ? Z_FINISH : Z_SYNC_FLUSH,
    // By default each small file would leave 16 kB to collect.
    chunkSize: bytes.length + Z_MIN_CHUNK,
  })
}

import { constants, crc32, deflateRawSync } from 'node:zlib'
import { Zip, type ZipInputFile } from 'fflate'
import { bytesOf, type FileStream } from '#core/lib/formats/files'
import { MEGABYTE } from '#core/lib/formats/limits'

const DEFLATED = 8
/** zlib's default makes small files only 3% smaller, and takes twice as long over large ones. */
const LEVEL = 3
/** With one date, the same files give the same bytes. */
const DATE = new Date(2000, 0, 1)

/** A zip of any number of files, made as it is read. It holds nothing but its directory. */
export async function* zipStream(files: FileStream): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = []
  let held = 0
  const zip = new Zip((error, bytes) => {
    if (error) throw error
    ready.push(bytes)
    held += bytes.length
  })
  for await (const [filename, content] of files) {
    const file: ZipInputFile = { filename, mtime: DATE, compression: DEFLATED, size: 0, crc: 0 }
    zip.add(file)
    const isWhole = typeof content === 'string' || content instanceof Uint8Array
    for (const piece of isWhole ? [content] : content) {
      deflateInto(file, bytesOf(piece), isWhole)
      if (held < MEGABYTE) continue
      held = 0
      yield Buffer.concat(ready.splice(0))
    }
    if (!isWhole) deflateInto(file, new Uint8Array(), true)
  }
  zip.end()
  yield Buffer.concat(ready)
}

/** By zlib: fflate would keep its own deflater's tables for every file until the zip ends. */
function deflateInto(file: ZipInputFile, bytes: Uint8Array, isLast: boolean) {
  file.size += bytes.length
  // Given no bytes, zlib may start the CRC afresh.
  if (bytes.length) file.crc = crc32(bytes, file.crc)
  // Pieces that end in a sync flush join into one stream.
  const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH
  // By default each small file would leave 16 kB to collect.
  const chunkSize = bytes.length + constants.Z_MIN_CHUNK
  file.ondata?.(null, deflateRawSync(bytes, { level: LEVEL, finishFlush, chunkSize }), isLast)
}

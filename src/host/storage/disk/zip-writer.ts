import { constants, crc32, deflateRawSync } from 'node:zlib'
import { joinBytes } from '#core/lib/formats/bytes'
import { bytesOf, type Content, type FileStream } from '#core/lib/formats/files'
import { ensureSize } from '#core/lib/formats/limits'
import { DEFLATED, IN_ZIP64, SIGNATURES } from '#core/lib/formats/zip-format'
import { encodeText } from '#core/lib/text/decode'

// fflate's writer counts files in 16 bits, so a zip of more than 65,535 would lose some. zip.js and
// yazl take four to ten times as long. This one writes the headers, with the 64-bit count when it is
// needed, and leaves the rest to zlib.

const BATCH_BYTES = 2 ** 20
const MOST_IN_16_BITS = 0xffff
const VERSION = { plain: 20, zip64: 45 }
const FLAGS = { sizesFollow: 0x8, utf8: 0x800 }
/** 1 January 2000, as MS-DOS writes it. With one date, the same files give the same bytes. */
const DATE = (20 << 9) | (1 << 5) | 1

type Field = [bytes: 2 | 4 | 8, value: number]

interface Sizes {
  crc: number
  packed: number
  size: number
}

/** A zip of any number of files, made as it is read. It holds nothing but its directory. */
export async function* zipStream(files: FileStream): AsyncGenerator<Uint8Array> {
  const [body, directory] = [new Batch(), new Batch()]
  const listed: Uint8Array[] = []
  let count = 0
  for await (const [path, content] of files) {
    const [name, offset] = [encodeText(path), body.total]
    const parts = entryOf(name, content)
    let part = parts.next()
    for (; !part.done; part = parts.next()) if (body.add(part.value)) yield body.take()
    if (directory.add(listing(name, part.value, offset))) listed.push(directory.take())
    count++
  }
  ensureSize(body.total + directory.total, IN_ZIP64 - 1)
  yield* [body.take(), ...listed, directory.take(), ...endOf(count, body.total, directory.total)]
}

/** Yields a file's header and data, and returns the fields that the directory repeats. */
function* entryOf(name: Uint8Array, content: Content): Generator<Uint8Array, Field[]> {
  const header = (fields: Field[]) => record([[4, SIGNATURES.file], ...fields], name)
  if (typeof content === 'string' || content instanceof Uint8Array) {
    const bytes = bytesOf(content)
    const data = deflateRawSync(bytes)
    const fields = fieldsOf(name, 0, { crc: crc32(bytes), packed: data.length, size: bytes.length })
    yield* [header(fields), data]
    return fields
  }

  const sizes = { crc: 0, packed: 0, size: 0 }
  yield header(fieldsOf(name, FLAGS.sizesFollow, sizes))
  function deflated(bytes: Uint8Array, finishFlush: number) {
    const data = deflateRawSync(bytes, { finishFlush })
    // Given no bytes, zlib may start the CRC afresh.
    if (bytes.length) sizes.crc = crc32(bytes, sizes.crc)
    sizes.packed += data.length
    ensureSize((sizes.size += bytes.length), IN_ZIP64 - 1)
    return data
  }
  // Pieces that end in a sync flush join into one stream, which an empty last block closes.
  for (const text of content) yield deflated(encodeText(text), constants.Z_SYNC_FLUSH)
  yield deflated(Buffer.alloc(0), constants.Z_FINISH)
  yield record([[4, SIGNATURES.descriptor], ...sizeFields(sizes)])
  return fieldsOf(name, FLAGS.sizesFollow, sizes)
}

/** An entry of the directory, with no comment and no attributes. */
function listing(name: Uint8Array, fields: Field[], offset: number) {
  const head: Field[] = [[4, SIGNATURES.entry], ...of(2, VERSION.plain)]
  return record([...head, ...fields, ...of(2, 0, 0, 0), ...of(4, 0, offset)], name)
}

const sizeFields = ({ crc, packed, size }: Sizes) => of(4, crc, packed, size)

function fieldsOf(name: Uint8Array, flags: number, sizes: Sizes): Field[] {
  return [
    ...of(2, VERSION.plain, flags | FLAGS.utf8, DEFLATED, 0, DATE),
    ...sizeFields(sizes),
    ...of(2, name.length, 0),
  ]
}

function endOf(count: number, start: number, length: number): Uint8Array[] {
  const shown = Math.min(count, MOST_IN_16_BITS)
  const end = record([
    [4, SIGNATURES.end],
    ...of(2, 0, 0, shown, shown),
    ...of(4, length, start),
    [2, 0],
  ])
  if (count < MOST_IN_16_BITS) return [end]
  const rest = [
    ...of(2, VERSION.zip64, VERSION.zip64),
    ...of(4, 0, 0),
    ...of(8, count, count, length, start),
  ]
  return [
    record([[4, SIGNATURES.end64], [8, lengthOf(rest)], ...rest]),
    record([...of(4, SIGNATURES.zip64, 0), [8, start + length], [4, 1]]),
    end,
  ]
}

const of = (bytes: Field[0], ...values: number[]) => values.map((value): Field => [bytes, value])
const lengthOf = (fields: Field[]) => fields.reduce((sum, [bytes]) => sum + bytes, 0)

/** Little-endian numbers, and then a name. */
function record(fields: Field[], name: Uint8Array = new Uint8Array()): Uint8Array {
  const bytes = new Uint8Array(lengthOf(fields) + name.length)
  let at = 0
  for (const [width, value] of fields)
    for (let byte = 0; byte < width; byte++) bytes[at++] = Math.floor(value / 256 ** byte) % 256
  bytes.set(name, at)
  return bytes
}

/** Gathers small pieces into large ones. */
class Batch {
  total = 0
  private pieces: Uint8Array[] = []
  private held = 0

  /** Says whether it is time to take them. */
  add(piece: Uint8Array): boolean {
    this.pieces.push(piece)
    this.total += piece.length
    return (this.held += piece.length) >= BATCH_BYTES
  }

  take(): Uint8Array {
    const bytes = joinBytes(this.pieces.splice(0), this.held)
    this.held = 0
    return bytes
  }
}

import { Inflate, inflateSync, ZipPassThrough } from 'fflate'
import { decompress as unzstd } from 'fzstd'
import { Refusal } from '#core/lib/text/problem'
import { joinBytes } from './bytes'
import { filePhrases, limitPhrases } from './files.phrases'
import { ensureSize, LIMITS, MEGABYTE } from './limits'

// fflate's own reader unpacks every entry at once and checks no CRC, so a damaged zip would give
// changed text. zip.js and yauzl open a stream for each file, and take four to twenty times as long.
// This one reads the directory and leaves inflating and the CRC to fflate.

export interface Zip {
  /** The unpacked size of each file, by its path with forward slashes. */
  sizes: Map<string, number>
  read(path: string, limit?: number): Uint8Array
  /** A file piece by piece. Damage is told only after the last, so act on none before then. */
  pieces(path: string): Iterable<Uint8Array>
}

interface Entry {
  path: string
  isLocked: boolean
  method: number
  crc: number
  packed: number
  size: number
  offset: number
}

// The layout is in PKWARE's APPNOTE, section 4.3.
const SIGNATURES = { entry: 0x02014b50, zip64: 0x07064b50, end: 0x06054b50 }
/** Inspect AI packs its logs with the last. */
const [STORED, DEFLATED, ZSTANDARD] = [0, 8, 93]
const IN_ZIP64 = 0xffffffff
/** Deflate expands a thousandfold at most, so a chunk gives 16 MB at most. */
const CHUNK = 16_384
/** The upper half of code page 850, in which Windows names a zip's files. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0'

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4
}

/** Checks the whole directory against the limits, and unpacks nothing until it is asked for. */
export function openZip(bytes: Uint8Array, name: string): Zip {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const entries = new Map<string, Entry>()
  let [packed, size] = [0, 0]
  for (const entry of directoryOf(view, name)) {
    packed += entry.packed
    size += entry.size
    if (entry.isLocked) throw new Refusal(filePhrases.zipLocked, { name })
    const isFolder = /(^|\/)$/.test(entry.path)
    // A folder with content is a file whose name is damaged.
    if (isFolder && entry.size > 0) throw new Refusal(filePhrases.notZip, { name })
    if (isFolder) continue
    if (![STORED, DEFLATED, ZSTANDARD].includes(entry.method))
      throw new Refusal(filePhrases.zipMethod, { name })
    const earlier = entries.get(entry.path)
    if (earlier && earlier.crc !== entry.crc)
      throw new Refusal(filePhrases.zipTwice, { name, path: entry.path })
    entries.set(entry.path, entry)
  }
  const allowed = Math.max(LIMITS.fileBytes, bytes.length * LIMITS.unpackingRatio)
  if (size > Math.min(allowed, LIMITS.unpackedBytes)) throw unpacksTooFar(name, size)
  // Entries that share their bytes.
  if (packed > bytes.length) throw new Refusal(filePhrases.notZip, { name })

  function* pieces(path: string) {
    const entry = entries.get(path)
    const read = Object.assign(new ZipPassThrough(path), { ondata: () => undefined })
    if (entry)
      for (const piece of unpacked(view, entry)) {
        read.push(piece)
        // An entry is given up as soon as it outgrows the size that it declared.
        if (read.size > entry.size) break
        yield piece
      }
    read.push(new Uint8Array(), true)
    if (read.size !== entry?.size || read.crc >>> 0 !== entry.crc)
      throw new Refusal(filePhrases.zipDamaged, { name, path })
  }

  return {
    sizes: new Map([...entries].map(([path, entry]) => [path, entry.size])),
    pieces,
    read(path, limit = LIMITS.fileBytes) {
      const length = entries.get(path)?.size ?? 0
      ensureSize(length, limit)
      return joinBytes(pieces(path), length)
    },
  }
}

export function unpacksTooFar(name: string, size: number): Refusal {
  return new Refusal(limitPhrases.unpacksTooFar, { name, megabytes: Math.ceil(size / MEGABYTE) })
}

function directoryOf(view: DataView, name: string): Entry[] {
  const [u16, u32, u64] = numbersOf(view)
  try {
    let end = view.byteLength - 22
    while (u32(end) !== SIGNATURES.end) if (view.byteLength - --end > 65_557) throw new RangeError()
    const end64 = end >= 20 && u32(end - 20) === SIGNATURES.zip64 ? u64(end - 12) : undefined
    const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32)
    if (count > LIMITS.files)
      throw new Refusal(limitPhrases.tooManyFiles, { name, limit: LIMITS.files })
    const entries: Entry[] = []
    let at = end64 === undefined ? u32(end + 16) : u64(end64 + 48)
    while (entries.length < count) {
      if (u32(at) !== SIGNATURES.entry) throw new RangeError()
      entries.push(entryAt(view, at))
      at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32)
    }
    // A count that is too low would drop files without a word.
    if (u32(at) === SIGNATURES.entry) throw new RangeError()
    return entries
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(filePhrases.notZip, { name }) : error
  }
}

function entryAt(view: DataView, at: number): Entry {
  const [u16, u32, u64] = numbersOf(view)
  let extra = at + 46 + u16(at + 28)
  const extrasEnd = extra + u16(at + 30)
  while (extra < extrasEnd && u16(extra) !== 1) extra += 4 + u16(extra + 2)
  let wide = extra - 4
  const widened = (value: number) => (value === IN_ZIP64 ? u64((wide += 8)) : value)
  return {
    path: pathOf(slice(view, at + 46, u16(at + 28))),
    isLocked: (u16(at + 8) & 1) === 1,
    method: u16(at + 10),
    crc: u32(at + 16),
    // In the order in which the zip64 field lists them.
    size: widened(u32(at + 24)),
    packed: widened(u32(at + 20)),
    offset: widened(u32(at + 42)),
  }
}

const utf8 = new TextDecoder('utf-8', { fatal: true })

function pathOf(bytes: Uint8Array) {
  let path: string
  try {
    // Whatever the entry's flag says: macOS writes UTF-8 without it.
    path = utf8.decode(bytes)
  } catch {
    const letter = (byte: number) =>
      byte < 128 ? String.fromCharCode(byte) : DOS_LETTERS[byte - 128]
    path = Array.from(bytes, letter).join('')
  }
  return path
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '')
}

/** It stops short at damage. */
function* unpacked(view: DataView, { offset, packed, size, method }: Entry): Generator<Uint8Array> {
  const [u16] = numbersOf(view)
  try {
    const data = slice(view, offset + 30 + u16(offset + 26) + u16(offset + 28), packed)
    if (method === STORED) return yield data
    if (method === ZSTANDARD)
      return yield unzstd(data, new Uint8Array(Math.min(size, LIMITS.fileBytes)))
    if (packed <= CHUNK) return yield inflateSync(data, { out: new Uint8Array(size) })
    const ready: Uint8Array[] = []
    const stream = new Inflate((piece) => void ready.push(piece))
    for (let at = 0; at < packed; at += CHUNK) {
      stream.push(data.subarray(at, at + CHUNK), at + CHUNK >= packed)
      yield* ready.splice(0)
    }
  } catch {
    return
  }
}

function numbersOf(view: DataView) {
  return [
    (at: number) => view.getUint16(at, true),
    (at: number) => view.getUint32(at, true),
    (at: number) => Number(view.getBigUint64(at, true)),
  ] as const
}

function slice(view: DataView, start: number, length: number) {
  if (start + length > view.byteLength) throw new RangeError()
  return new Uint8Array(view.buffer, view.byteOffset + start, length)
}

// The records of a zip, by sections 4.3.7 to 4.3.16 of PKWARE's APPNOTE. A number that does not fit
// its field throws, which takes 4 GB: twice what Osmark reads.

const VERSION = 20
const VERSION_ZIP64 = 45
/** The sizes and the CRC follow the data, and the name is UTF-8. */
const FLAGS = 0x0808
const DEFLATED = 8
/** The first of January 2000. With one date, the same files give the same bytes. */
const DATE = ((2000 - 1980) << 9) | (1 << 5) | 1
const MOST_COUNTED = 0xffff

export interface Entry {
  name: string
  crc: number
  size: number
  deflatedSize: number
  /** Where its header starts. */
  offset: number
}

type Field = [bytes: 2 | 4 | 8, value: number]

function record(fields: Field[], name = ''): Buffer {
  const length = fields.reduce((sum, [bytes]) => sum + bytes, Buffer.byteLength(name))
  const made = Buffer.allocUnsafe(length)
  let at = 0
  for (const [bytes, value] of fields)
    at = bytes === 8 ? made.writeBigUInt64LE(BigInt(value), at) : made.writeUIntLE(value, at, bytes)
  made.write(name, at)
  return made
}

type Sums = Pick<Entry, 'crc' | 'size' | 'deflatedSize'>

// prettier-ignore
const sums = ({ crc, deflatedSize, size }: Sums): Field[] => [[4, crc], [4, deflatedSize], [4, size]]

// prettier-ignore
const described = (name: string, known: Sums): Field[] => [
  [2, VERSION], [2, FLAGS], [2, DEFLATED], [2, 0], [2, DATE],
  ...sums(known), [2, Buffer.byteLength(name)], [2, 0],
]

export const beforeData = ({ name }: Entry): Buffer =>
  record([[4, 0x04034b50], ...described(name, { crc: 0, size: 0, deflatedSize: 0 })], name)

export const afterData = (entry: Entry): Buffer => record([[4, 0x08074b50], ...sums(entry)])

// prettier-ignore
export const inDirectory = (entry: Entry): Buffer => record([
  [4, 0x02014b50], [2, VERSION], ...described(entry.name, entry),
  [2, 0], [8, 0], [4, entry.offset],
], entry.name)

// prettier-ignore
export function afterDirectory(count: number, offset: number, size: number): Buffer {
  const zip64: Field[] = [
    [4, 0x06064b50], [8, 44], [2, VERSION_ZIP64], [2, VERSION_ZIP64], [8, 0],
    [8, count], [8, count], [8, size], [8, offset],
    [4, 0x07064b50], [4, 0], [8, offset + size], [4, 1],
  ]
  const counted = Math.min(count, MOST_COUNTED)
  return record([
    ...(count < MOST_COUNTED ? [] : zip64),
    [4, 0x06054b50], [4, 0], [2, counted], [2, counted], [4, size], [4, offset], [2, 0],
  ])
}

import { inBatches } from '#core/lib/collections'
import { portableFiles } from '#core/lib/formats/files'
import { encodeText } from '#core/lib/text/decode'

/** Most files are small, so they are put away together. */
const BLOCK_BYTES = 2 ** 18
const ROWS_PER_PAGE = 2000
const UTF_8 = new TextDecoder('utf-8', { ignoreBOM: true })

/** The system's own, which is four times as fast as any that core could import. */
export interface Codec {
  /** Puts bytes away in little memory, and gives the way to have them back. */
  keep(bytes: Uint8Array): () => Uint8Array
  sha256(bytes: Uint8Array): string
}

interface Block {
  /** Its files, until it is full. */
  parts: Uint8Array[]
  size: number
  fetch?: () => Uint8Array
}

const newBlock = (): Block => ({ parts: [], size: 0 })

interface Packed {
  block: Block
  start: number
  end: number
  sha256: string
}

/** A release's text files, hashed and put away as they are added. A large one has 300 MB of them. */
export class PackedFiles {
  private list: Map<string, Packed> | (() => Map<string, Packed>) = new Map()
  private filling = newBlock()
  private readonly bytesOf = this.reader()

  constructor(
    readonly codec: Codec,
    files: Iterable<[string, string | Uint8Array]> = [],
  ) {
    for (const [path, body] of files) this.set(path, body)
  }

  private get held() {
    if (typeof this.list === 'function') this.list = this.list()
    return this.list
  }

  /** Puts the list of files away too, until it is next needed. A large release's takes 30 MB. */
  rest(): void {
    const pages = Array.from(inBatches(this.held, ROWS_PER_PAGE), (rows) =>
      pageOf(rows, this.codec),
    )
    this.list = () => new Map(pages.flatMap((page) => page()))
  }

  get size(): number {
    return this.held.size
  }

  set(path: string, body: string | Uint8Array): this {
    const bytes = typeof body === 'string' ? encodeText(body) : body
    // A large file has a block to itself, which spares a copy of it.
    const block = bytes.length < BLOCK_BYTES ? this.filling : newBlock()
    const start = block.size
    block.parts.push(bytes)
    block.size += bytes.length
    this.held.set(path, { block, start, end: block.size, sha256: this.codec.sha256(bytes) })
    if (block.size >= BLOCK_BYTES) {
      block.fetch = this.codec.keep(joined(block))
      block.parts = []
      if (block === this.filling) this.filling = newBlock()
    }
    return this
  }

  get(path: string): string | undefined {
    const packed = this.held.get(path)
    return packed && UTF_8.decode(this.bytesOf(packed))
  }

  keys(): Iterable<string> {
    return this.held.keys()
  }

  *[Symbol.iterator](): Generator<[path: string, text: string]> {
    for (const [path, bytes] of this.bytes()) yield [path, UTF_8.decode(bytes)]
  }

  /** The very bytes that were hashed. */
  *bytes(): Generator<[path: string, bytes: Uint8Array]> {
    const bytesOf = this.reader()
    for (const [path, packed] of this.held) yield [path, bytesOf(packed)]
  }

  hashes(): { path: string; sha256: string }[] {
    return Array.from(this.held, ([path, { sha256 }]) => ({ path, sha256 }))
  }

  /** A copy under paths that every system stores as they are. */
  portable(): PackedFiles {
    const copy = new PackedFiles(this.codec)
    copy.list = portableFiles(this.held)
    return copy
  }

  /** Each reader keeps the last block that it fetched. */
  private reader() {
    let last: { block: Block; bytes: Uint8Array } | undefined
    return ({ block, start, end }: Packed) => {
      if (last?.block !== block || last.bytes.length < end)
        last = { block, bytes: block.fetch?.() ?? joined(block) }
      return last.bytes.subarray(start, end)
    }
  }
}

type Row = [path: string, block: number, start: number, end: number, sha256: string]

function pageOf(files: [string, Packed][], codec: Codec): () => [string, Packed][] {
  const blocks = [...new Set(files.map(([, { block }]) => block))]
  const rows = files.map(([path, { block, start, end, sha256 }]): Row => [
    path,
    blocks.indexOf(block),
    start,
    end,
    sha256,
  ])
  return readerOfPage(blocks, codec.keep(encodeText(JSON.stringify(rows))))
}

function readerOfPage(blocks: Block[], fetch: () => Uint8Array): () => [string, Packed][] {
  return () =>
    (JSON.parse(UTF_8.decode(fetch())) as Row[]).map(([path, at, start, end, sha256]) => [
      path,
      { block: blocks[at] as Block, start, end, sha256 },
    ])
}

function joined({ parts, size }: Block) {
  if (parts[0]?.length === size) return parts[0]
  const bytes = new Uint8Array(size)
  let at = 0
  for (const part of parts) {
    bytes.set(part, at)
    at += part.length
  }
  return bytes
}

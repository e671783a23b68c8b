import { portableFiles } from '#core/lib/formats/files'
import { encodeText } from '#core/lib/text/decode'

/** Neighbouring files are much alike, so they are deflated together. */
const BLOCK_BYTES = 2 ** 18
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

interface Packed {
  block: Block
  start: number
  end: number
  sha256: string
}

/** A release's text files, hashed and put away as they are added. A large one has 300 MB of them. */
export class PackedFiles {
  private held = new Map<string, Packed>()
  private filling: Block = { parts: [], size: 0 }
  private readonly bytesOf = this.reader()

  constructor(
    readonly codec: Codec,
    files: Iterable<[string, string | Uint8Array]> = [],
  ) {
    for (const [path, body] of files) this.set(path, body)
  }

  get size(): number {
    return this.held.size
  }

  set(path: string, body: string | Uint8Array): this {
    const bytes = typeof body === 'string' ? encodeText(body) : body
    const block = this.filling
    const start = block.size
    block.parts.push(bytes)
    block.size += bytes.length
    this.held.set(path, { block, start, end: block.size, sha256: this.codec.sha256(bytes) })
    if (block.size >= BLOCK_BYTES) {
      block.fetch = this.codec.keep(joined(block))
      block.parts = []
      this.filling = { parts: [], size: 0 }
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
    copy.held = portableFiles(this.held)
    return copy
  }

  /** Each reader keeps the last block that it inflated. */
  private reader() {
    let last: { block: Block; bytes: Uint8Array } | undefined
    return ({ block, start, end }: Packed) => {
      if (last?.block !== block || last.bytes.length < end)
        last = { block, bytes: block.fetch?.() ?? joined(block) }
      return last.bytes.subarray(start, end)
    }
  }
}

function joined({ parts, size }: Block) {
  const bytes = new Uint8Array(size)
  let at = 0
  for (const part of parts) {
    bytes.set(part, at)
    at += part.length
  }
  return bytes
}

import { deflateSync, inflateSync } from 'fflate'
import { portableFiles } from '#core/lib/formats/files'
import { encodeText } from '#core/lib/text/decode'
import { sha256Of } from './signing/canonical'

/** Neighbouring files are much alike, so they are deflated together. */
const BLOCK_BYTES = 2 ** 18
const UTF_8 = new TextDecoder('utf-8', { ignoreBOM: true })

interface Block {
  /** Its files, until it is full. */
  parts: Uint8Array[]
  size: number
  deflated?: Uint8Array
}

interface Packed {
  block: Block
  start: number
  end: number
  sha256: string
}

/** A release's text files, hashed and deflated as they are added. A large one has 300 MB of them. */
export class PackedFiles {
  private held = new Map<string, Packed>()
  private filling: Block = { parts: [], size: 0 }
  private lastRead?: { block: Block; bytes: Uint8Array }

  constructor(files: Iterable<[string, string | Uint8Array]> = []) {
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
    this.held.set(path, { block, start, end: block.size, sha256: sha256Of(bytes) })
    if (block.size >= BLOCK_BYTES) {
      // Copied, since the result is a view of a buffer as large as the input.
      block.deflated = deflateSync(joined(block), { level: 1 }).slice()
      block.parts = []
      this.filling = { parts: [], size: 0 }
    }
    return this
  }

  get(path: string): string | undefined {
    const packed = this.held.get(path)
    return packed && this.textOf(packed)
  }

  keys(): Iterable<string> {
    return this.held.keys()
  }

  *[Symbol.iterator](): Generator<[path: string, text: string]> {
    for (const [path, packed] of this.held) yield [path, this.textOf(packed)]
  }

  hashes(): { path: string; sha256: string }[] {
    return Array.from(this.held, ([path, { sha256 }]) => ({ path, sha256 }))
  }

  /** A copy under paths that every system stores as they are. */
  portable(): PackedFiles {
    const copy = new PackedFiles()
    copy.held = portableFiles(this.held)
    return copy
  }

  private textOf({ block, start, end }: Packed) {
    if (this.lastRead?.block !== block || this.lastRead.bytes.length < end) {
      const { deflated, size } = block
      const bytes = deflated ? inflateSync(deflated, { out: new Uint8Array(size) }) : joined(block)
      this.lastRead = { block, bytes }
    }
    return UTF_8.decode(this.lastRead.bytes.subarray(start, end))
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

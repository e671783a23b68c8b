import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { Packed } from '#core/lib/packed'

/** Large enough to compress well, and small enough to inflate in a fraction of a millisecond. */
const CHARACTERS = 24_000
const KEPT_INFLATED = 64

const inflated = new Map<Block, string[]>()

/** Lines of JSON, deflated together once there are enough. */
export class Block {
  private characters = 0

  constructor(private held: Uint8Array | string[] = []) {}

  get isOpen(): boolean {
    return Array.isArray(this.held)
  }

  /** Gives the line's place. */
  add(line: string): number {
    if (!Array.isArray(this.held)) throw new Error('The block is closed')
    const at = this.held.push(line) - 1
    if ((this.characters += line.length) >= CHARACTERS) this.close()
    return at
  }

  close(): Uint8Array {
    // Copied, since zlib's result is a view of a larger buffer.
    if (Array.isArray(this.held))
      this.held = new Uint8Array(deflateRawSync(this.held.join('\n'), { level: 1 }))
    return this.held
  }

  line(at: number): string {
    if (Array.isArray(this.held)) return this.held[at] as string
    const lines = inflated.get(this) ?? inflateRawSync(this.held).toString().split('\n')
    inflated.delete(this)
    inflated.set(this, lines)
    if (inflated.size > KEPT_INFLATED) inflated.delete(inflated.keys().next().value as Block)
    return lines[at] as string
  }
}

/** Long text that is one line of a block. */
export class Line<Value, Summary> extends Packed<Value, Summary> {
  constructor(
    readonly block: Block,
    readonly at: number,
    summary: Summary,
  ) {
    super(summary)
  }

  load(): Value {
    return JSON.parse(this.block.line(this.at)) as Value
  }
}

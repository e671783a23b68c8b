import { isAscii } from 'node:buffer'
import { createHmac } from 'node:crypto'
import { promisify } from 'node:util'
import { deflateRaw, inflateRaw } from 'node:zlib'

const NONCE_BYTES = 12
const EXPECTED_INFLATION = 8
const CHUNK_BYTES = { least: 2 ** 14, most: 2 ** 22 }
const deflate = promisify(deflateRaw)
const inflate = promisify(inflateRaw)

/** What a line begins with, unless it is under the workspace's first key. */
const NAMED = /^([\da-f]{16})\./

export type WorkspaceKey = Uint8Array<ArrayBuffer>

export function newWorkspaceKey(): WorkspaceKey {
  return crypto.getRandomValues(new Uint8Array(32))
}

export const keyText = (key: WorkspaceKey): string => Buffer.from(key).toString('base64')
export const keyFrom = (text: string): WorkspaceKey => new Uint8Array(Buffer.from(text, 'base64'))

export function nameOfKey(key: WorkspaceKey): string {
  return createHmac('sha256', key).update('osmark key name').digest('hex').slice(0, 16)
}

const imported = (key: WorkspaceKey) =>
  crypto.subtle.importKey('raw', key, 'AES-GCM', false, ['encrypt', 'decrypt'])

/** Turns values into lines of text that only a workspace key opens: AES-256-GCM, in base64. */
export class Seal {
  private readonly keys = new Map<string, CryptoKey>()
  private first: string

  /** `name` is that of the key that it writes under. */
  private constructor(
    public name: string,
    key: CryptoKey,
  ) {
    this.first = name
    this.keys.set(name, key)
  }

  static async of(key: WorkspaceKey): Promise<Seal> {
    return new Seal(nameOfKey(key), await imported(key))
  }

  /** From now on it reads under all of `keys`, which begin with the first, and writes under `current`. */
  async hold(keys: WorkspaceKey[], current?: WorkspaceKey): Promise<void> {
    for (const key of keys) this.keys.set(nameOfKey(key), await imported(key))
    if (keys[0]) this.first = nameOfKey(keys[0])
    if (current) this.name = nameOfKey(current)
  }

  /** A seal that has only the key that this one writes under now. */
  presentOnly(): Seal {
    return new Seal(this.name, this.keys.get(this.name) as CryptoKey)
  }

  /** Of the keys that it only reads under. */
  get otherNames(): string[] {
    return [...this.keys.keys()].filter((name) => name !== this.name)
  }

  async encrypt(value: unknown): Promise<string> {
    const packed = await packJson(value)
    const prefix = this.name === this.first ? '' : `${this.name}.`
    return prefix + (await this.encryptBytes(packed)).toString('base64')
  }

  /** Under the same key as `line`, and as short as it can be. */
  async encryptInPlaceOf(line: string, value: unknown): Promise<string> {
    const [prefix = '', name = this.first] = NAMED.exec(line) ?? []
    const packed = await deflate(JSON.stringify(value), { level: 9 })
    return prefix + (await this.encryptBytes(packed, name)).toString('base64')
  }

  /** Undefined if the line was cut, altered or sealed under a key that is not here. */
  async decrypt(line: string): Promise<unknown> {
    const [prefix = '', name = this.first] = NAMED.exec(line) ?? []
    const packed = await this.decryptBytes(Buffer.from(line.slice(prefix.length), 'base64'), name)
    return packed && unpackJson(packed)
  }

  /** Whether a line that does not open names a key that has yet to come. */
  awaitsKeyOf(line: string): boolean {
    return !this.keys.has(NAMED.exec(line)?.[1] ?? this.first)
  }

  async encryptBytes(bytes: Uint8Array<ArrayBuffer>, name = this.name): Promise<Buffer> {
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES))
    const key = this.keys.get(name) as CryptoKey
    const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, bytes)
    return Buffer.concat([iv, new Uint8Array(sealed)])
  }

  /** It tries the key that `name` names, and then the others. */
  async decryptBytes(
    bytes: Uint8Array<ArrayBuffer>,
    name = this.name,
  ): Promise<Buffer | undefined> {
    const [iv, sealed] = [bytes.subarray(0, NONCE_BYTES), bytes.subarray(NONCE_BYTES)]
    for (const key of new Set([this.keys.get(name), ...this.keys.values()])) {
      const opened =
        key && (await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, sealed).catch(() => null))
      if (opened) return Buffer.from(opened)
    }
    return undefined
  }
}

function packJson(value: unknown): Promise<Buffer<ArrayBuffer>> {
  return deflate(JSON.stringify(value), { level: 3 })
}

/** The same, with every accent escaped: slower to write, and quicker to read. */
export function packAsciiJson(value: unknown): Promise<Buffer<ArrayBuffer>> {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return deflate(JSON.stringify(value).replace(/[\u0080-\uffff]/g, escaped), { level: 3 })
}

export async function unpackJson(packed: Uint8Array): Promise<unknown> {
  const json = await inflate(packed, { chunkSize: chunkFor(packed.byteLength) })
  // In Node 20 the streaming decoder is twice as fast on accented text.
  const text = isAscii(json)
    ? json.toString('latin1')
    : new TextDecoder().decode(json, { stream: true })
  return JSON.parse(text) as unknown
}

/** Each chunk of output is a round trip to the thread pool, so one should hold a whole line. */
function chunkFor(packedBytes: number) {
  return Math.min(Math.max(packedBytes * EXPECTED_INFLATION, CHUNK_BYTES.least), CHUNK_BYTES.most)
}

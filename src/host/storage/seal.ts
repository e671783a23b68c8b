import { isAscii } from 'node:buffer'
import { promisify } from 'node:util'
import { deflateRaw, inflateRaw } from 'node:zlib'

const NONCE_BYTES = 12
const EXPECTED_INFLATION = 8
const CHUNK_BYTES = { least: 2 ** 14, most: 2 ** 22 }
const deflate = promisify(deflateRaw)
const inflate = promisify(inflateRaw)

export function newWorkspaceKey(): Uint8Array<ArrayBuffer> {
  return crypto.getRandomValues(new Uint8Array(32))
}

/** Turns values into lines of text that only the workspace key opens: AES-256-GCM, in base64. */
export class Seal {
  private constructor(private readonly key: CryptoKey) {}

  static async of(workspaceKey: Uint8Array<ArrayBuffer>): Promise<Seal> {
    return new Seal(
      await crypto.subtle.importKey('raw', workspaceKey, 'AES-GCM', false, ['encrypt', 'decrypt']),
    )
  }

  async encrypt(value: unknown): Promise<string> {
    return (await this.encryptBytes(await packJson(value))).toString('base64')
  }

  /** Undefined if the line was cut, altered or sealed under another key. */
  async decrypt(line: string): Promise<unknown> {
    const packed = await this.decryptBytes(Buffer.from(line, 'base64'))
    return packed && unpackJson(packed)
  }

  async encryptBytes(bytes: Uint8Array<ArrayBuffer>): Promise<Buffer> {
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES))
    const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, this.key, bytes)
    return Buffer.concat([iv, new Uint8Array(sealed)])
  }

  decryptBytes(bytes: Uint8Array<ArrayBuffer>): Promise<Buffer | undefined> {
    const iv = bytes.subarray(0, NONCE_BYTES)
    return crypto.subtle
      .decrypt({ name: 'AES-GCM', iv }, this.key, bytes.subarray(NONCE_BYTES))
      .then(
        (opened) => Buffer.from(opened),
        () => undefined,
      )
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

import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { failedAt } from '#host/storage/disk/errors'
import { unfinishedPathIn } from '#host/storage/disk/unfinished'

const CIPHER = 'aes-256-gcm'
const closing = new FinalizationRegistry(closeSync)

/**
 * Bytes that need not be in memory for now. Its file has no name and its key is never stored, so
 * nothing of it outlasts the process.
 */
export class Shelf {
  private readonly key = randomBytes(32)
  private readonly file: number
  private end = 0

  constructor() {
    const path = unfinishedPathIn(tmpdir())
    this.file = inTemporary(() => openSync(path, 'wx+', 0o600))
    closing.register(this, this.file)
    unlinkSync(path)
  }

  /** Gives the way to have them back. */
  put(bytes: Uint8Array): () => Uint8Array {
    const [start, length, nonce] = [this.end, bytes.length, randomBytes(12)]
    const cipher = createCipheriv(CIPHER, this.key, nonce)
    const sealed = Buffer.concat([cipher.update(bytes), cipher.final()])
    inTemporary(() => writeFileSync(this.file, sealed))
    this.end += length
    return this.fetcher(start, length, nonce, cipher.getAuthTag())
  }

  /** Apart from `put`, so that it does not hold on to the bytes. */
  private fetcher(start: number, length: number, nonce: Buffer, tag: Buffer) {
    return () => {
      const sealed = Buffer.allocUnsafe(length)
      readSync(this.file, sealed, 0, length, start)
      const decipher = createDecipheriv(CIPHER, this.key, nonce).setAuthTag(tag)
      return Buffer.concat([decipher.update(sealed), decipher.final()])
    }
  }
}

function inTemporary<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    return failedAt(tmpdir())(error)
  }
}

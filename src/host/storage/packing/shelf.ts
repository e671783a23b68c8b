import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { failedAt } from '#host/storage/disk/errors'
import { unfinishedPathIn } from '#host/storage/disk/unfinished'

/** It holds nothing back, so `final` gives no bytes: it only makes or checks the tag. */
const CIPHER = 'aes-256-gcm'
/** A large file passes through in pieces, so that no second copy of it is made. */
const PIECE_BYTES = 2 ** 19
const closing = new FinalizationRegistry(closeSync)

/**
 * Bytes that need not be in memory for now. Its file has no name and its key is never stored, so
 * nothing of it outlasts the process.
 */
export class Shelf {
  private readonly key = randomBytes(32)
  private readonly file: number
  private readonly room = Buffer.allocUnsafe(PIECE_BYTES)

  constructor() {
    const path = unfinishedPathIn(tmpdir())
    this.file = inTemporary(() => openSync(path, 'wx+', 0o600))
    closing.register(this, this.file)
    unlinkSync(path)
  }

  /** Gives the way to have them back. */
  put(bytes: Uint8Array): () => Uint8Array {
    const [start, length, nonce] = [fstatSync(this.file).size, bytes.length, randomBytes(12)]
    const cipher = createCipheriv(CIPHER, this.key, nonce)
    for (let at = 0; at < length; at += PIECE_BYTES)
      inTemporary(() =>
        writeFileSync(this.file, cipher.update(bytes.subarray(at, at + PIECE_BYTES))),
      )
    cipher.final()
    return this.fetcher(start, length, nonce, cipher.getAuthTag())
  }

  /** Apart from `put`, so that it does not hold on to the bytes. */
  private fetcher(start: number, length: number, nonce: Buffer, tag: Buffer) {
    return () => {
      const decipher = createDecipheriv(CIPHER, this.key, nonce).setAuthTag(tag)
      const pieceAt = (at: number) => {
        const size = readSync(
          this.file,
          this.room,
          0,
          Math.min(PIECE_BYTES, length - at),
          start + at,
        )
        return decipher.update(this.room.subarray(0, size))
      }
      const bytes = length > PIECE_BYTES ? Buffer.allocUnsafe(length) : pieceAt(0)
      if (length > PIECE_BYTES)
        for (let at = 0; at < length; at += PIECE_BYTES) bytes.set(pieceAt(at), at)
      decipher.final()
      return bytes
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

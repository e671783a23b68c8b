import { createHash } from 'node:crypto'
import type { Codec } from '#core/features/releases/packed-files'
import { Shelf } from './shelf'

/** For one release. What it keeps goes when nothing refers to that any more. */
export function newCodec(): Codec {
  let shelf: Shelf | undefined
  return {
    keep: (bytes) => (shelf ??= new Shelf()).put(bytes),
    sha256: (bytes) => createHash('sha256').update(bytes).digest('hex'),
  }
}

import { createHash } from 'node:crypto'
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Codec } from '#core/features/releases/packed-files'
import { Shelf } from './shelf'

/** For one release. What it keeps goes when nothing refers to that any more. */
export function newCodec(): Codec {
  let shelf: Shelf | undefined
  return {
    keep: (bytes) =>
      inflating((shelf ??= new Shelf()).put(deflateRawSync(bytes, { level: 1 })), bytes.length),
    sha256: (bytes) => createHash('sha256').update(bytes).digest('hex'),
  }
}

function inflating(fetch: () => Uint8Array, size: number) {
  return () => inflateRawSync(fetch(), { chunkSize: size + constants.Z_MIN_CHUNK })
}

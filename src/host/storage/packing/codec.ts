import { createHash } from 'node:crypto'
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Codec } from '#core/features/releases/packed-files'

export const CODEC: Codec = {
  // Copied, since zlib's result is a view of a larger buffer.
  deflate: (bytes) => new Uint8Array(deflateRawSync(bytes, { level: 1 })),
  inflate: (bytes, size) => inflateRawSync(bytes, { chunkSize: size + constants.Z_MIN_CHUNK }),
  sha256: (bytes) => createHash('sha256').update(bytes).digest('hex'),
}

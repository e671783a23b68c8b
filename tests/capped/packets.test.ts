import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { constants, deflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { LIMITS, MEGABYTE } from '#core/lib/formats/limits'
import { newKeys, sealContent, sealDeflated, unsealContent } from '#host/features/packets/cipher'
import { envelopeAt } from '#host/features/packets/inbox'
import { scratchFolder } from '#tests/support/benchmarks'
import { holdToCaps } from './caps'

holdToCaps()

/** Both ends are one, which is all that sealing and opening need. */
const keys = await newKeys().then((made) => ({ ...made, peer: made.own }))

/** Deflate's blocks can be strung together, so the text itself is never in memory. */
function deflatedCopies(megabyte, copies) {
  const block = deflateRawSync(megabyte, { finishFlush: constants.Z_FULL_FLUSH })
  return Buffer.concat([...Array(copies).fill(block), deflateRawSync('')])
}

test.each([
  ['too large', (path) => truncateSync(path, LIMITS.packetBytes + 1), 'larger than 128 MB'],
  ['nested', (path) => writeFileSync(path, '{"osmark":'.repeat(1e6)), 'more than 100 levels'],
  ['of endless values', (path) => writeFileSync(path, `[${'{},'.repeat(1e7)}`), '2,000,000 values'],
])('a file that is %s is refused', (_, write, reason) => {
  const path = join(scratchFolder(), 'a.osmark')
  writeFileSync(path, '')
  write(path)
  expect(() => envelopeAt(path)).toThrow(reason)
})

test.each([
  ['is nested', () => deflateRawSync('['.repeat(1e6))],
  ['has endless values', () => deflatedCopies('[],'.repeat(MEGABYTE / 4), 30)],
  ['unpacks to 1 GB', () => deflatedCopies(Buffer.alloc(MEGABYTE, ' '), 1024)],
])('a paired member’s packet that %s is refused', async (_, deflated) => {
  const sealed = await sealDeflated(deflated(), keys)
  await expect(unsealContent(sealed, keys)).rejects.toMatchObject({ code: 'packet.tooLarge' })
})

test('a packet that the other end would refuse is not written', async () => {
  await expect(sealContent(Array(LIMITS.jsonValues + 1).fill(0), keys)).rejects.toMatchObject({
    code: 'packet.tooMuchWork',
  })
})

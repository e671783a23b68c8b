import { createHash, createHmac } from 'node:crypto'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { PackedFiles } from '#core/features/releases/packed-files'
import { canonicalJson, sha256Of } from '#core/features/releases/signing/canonical'
import { readKeyFile, writeKeyFile } from '#core/features/releases/signing/key-file'
import { fingerprintOf, mergeKeys, newSecretKey } from '#core/features/releases/signing/keys'
import { signRelease, withSignature } from '#core/features/releases/signing/manifest'
import { isSignedBy } from '#core/features/releases/signing/signature'
import { verifyRelease } from '#core/features/releases/signing/verify'
import { newCodec } from '#host/storage/packing/codec'
import { example, released, releaseSource } from '#tests/support/releases'

const [chair, stranger] = await Promise.all([newSecretKey(), newSecretKey()])
let release
beforeAll(async () => (release = await released(await example(), chair)), 60_000)

const check = (files, keys = { trusted: [chair.key] }) => verifyRelease(releaseSource(files), keys)
const withManifest = (manifest) =>
  new Map([
    ...release.files,
    ['release.json', typeof manifest === 'string' ? manifest : JSON.stringify(manifest)],
  ])

test('the key and the signature of RFC 8037, appendix A', async () => {
  const key = { kty: 'OKP', crv: 'Ed25519', x: '11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo' }
  const jws =
    'eyJhbGciOiJFZERTQSJ9..hgyY0il_MGCjP0JzlnLWG1PPOt7-09PGcvMg3AIbQR6dWbhijcNR4ki4iylGjg5BhVsPt9g7sVvpAr_MuM0KAg'
  expect(await isSignedBy('Example of Ed25519 signing', jws, key)).toBe(true)
  expect(await isSignedBy('Example of Ed25519 signing.', jws, key)).toBe(false)
  expect(fingerprintOf(key)).toBe('90FA CAFE A9B1 5566 9854 0F70 C011 7A22')
})

test('the same content and key give the same bytes, in whatever order they were stored', async () => {
  const benchmark = await example()
  benchmark.subjects.reverse()
  for (const entry of benchmark.cases.reverse()) {
    entry.key = crypto.randomUUID()
    for (const response of entry.responses.reverse()) response.scorings.reverse()
  }
  expect([...(await released(benchmark, chair)).files]).toEqual([...release.files])
})

test('a gold’s hash is salted with an HMAC of its case id', () => {
  const [{ case_id, salt, gold }] = release.proofs
  const secret = Buffer.from(chair.saltSecret, 'hex')
  expect(salt).toBe(createHmac('sha256', secret).update(case_id).digest('hex'))
  expect(release.manifest.payload.cases[0].gold_sha256).toBe(
    createHash('sha256').update(salt).update(canonicalJson(gold)).digest('hex'),
  )
})

test('trust comes only from the reader’s own list, and survives retirement', async () => {
  const verdict = async (keys) => (await check(release.files, keys)).verdict
  expect(await verdict({})).toBe('untrusted')
  expect(await verdict({ beside: [chair.key] })).toBe('untrusted')
  expect(await verdict({ trusted: [stranger.key] })).toBe('untrusted')
  expect(await verdict({ trusted: [{ ...chair.key, retired: true }] })).toBe('trusted')
  expect(await verdict({ trusted: [{ ...chair.key, test: true }] })).toBe('test')
  const retired = { ...chair.key, retired: true }
  expect(mergeKeys([retired], [{ ...chair.key, d: chair.d }, stranger.key])).toEqual([
    retired,
    stranger.key,
  ])
})

test('any one changed byte of any file is caught, and the file is named', async () => {
  const paths = [...release.files.keys()].filter((path) => path !== 'release.json')
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths), fc.nat(), async (path, at) => {
      const bytes = Buffer.from(release.files.get(path))
      bytes[at % bytes.length] ^= 1
      const { problems } = await check(new Map([...release.files, [path, bytes]]))
      expect(problems.map(({ file }) => file)).toEqual([path])
    }),
    { seed: 7, numRuns: 25 },
  )
})

test('any one changed byte of the manifest is caught, though its layout is free', async () => {
  const json = JSON.stringify(release.manifest)
  expect((await check(withManifest(json))).verdict).toBe('trusted')
  const anywhere = fc.nat(json.length - 1)
  const inSignature = fc.integer({ min: json.indexOf('"signatures"'), max: json.length - 1 })
  await fc.assert(
    fc.asyncProperty(fc.oneof(anywhere, inSignature), async (at) => {
      const changed =
        json.slice(0, at) + String.fromCharCode(json.charCodeAt(at) ^ 1) + json.slice(at + 1)
      expect((await check(withManifest(changed))).verdict).toBe('broken')
    }),
    { seed: 7, numRuns: 60, examples: [[json.length - 4]] },
  )
})

const none = Buffer.from(JSON.stringify({ alg: 'none', kid: chair.key.kid })).toString('base64url')

test.each([
  ['no signature', (manifest) => ({ ...manifest, signatures: [] })],
  ['alg none', (manifest) => ({ ...manifest, signatures: [`${none}..`] })],
  [
    'one signature twice',
    (manifest) => ({ ...manifest, signatures: manifest.signatures.concat(manifest.signatures) }),
  ],
  [
    'a bad co-signature',
    (manifest) => ({ ...manifest, signatures: [...manifest.signatures, 'a..b'] }),
  ],
  ['an unsigned field', (manifest) => ({ ...manifest, note: 'Approved by all' })],
  [
    'a field given twice',
    (manifest) => JSON.stringify(manifest).replace('"waivers":', '"waivers":[],"waivers":'),
  ],
  ['a cut file', (manifest) => JSON.stringify(manifest).slice(0, 500)],
  [
    'a waiver removed, with the hash mended',
    (manifest) => {
      const payload = { ...manifest.payload, waivers: [] }
      return { ...manifest, payload, payload_sha256: sha256Of(canonicalJson(payload)) }
    },
  ],
])('a manifest with %s is caught', async (_, tamper) => {
  expect((await check(withManifest(tamper(release.manifest)))).verdict).toBe('broken')
})

test('a forgery with every hash mended is caught by its key', async () => {
  const { files, ...statement } = release.manifest.payload
  const content = new Map([['README.md', 'Forged']])
  const forged = await signRelease(new PackedFiles(newCodec(), content), statement, stranger)
  expect((await check(forged.files, { beside: [chair.key] })).verdict).toBe('broken')
  expect((await check(forged.files)).verdict).toBe('untrusted')
  const posing = { ...stranger, key: { ...stranger.key, kid: chair.key.kid } }
  const posed = await signRelease(new PackedFiles(newCodec(), content), statement, posing)
  expect((await check(posed.files)).verdict).toBe('broken')
  const [signer] = (await check(posed.files, {})).signers
  expect(signer.fingerprint).toBe(fingerprintOf(stranger.key))
})

test('a co-signature leaves the payload alone, and nobody signs twice', async () => {
  const cosigned = await withSignature(release.manifest, stranger)
  expect(cosigned.payload_sha256).toBe(release.manifest.payload_sha256)
  const { signers } = await check(withManifest(cosigned))
  expect(signers.map(({ trusted }) => trusted)).toEqual([true, false])
  await expect(withSignature(cosigned, chair)).rejects.toThrow('already signed')
})

test('a key file opens only with its passphrase, even after a trip by mail', async () => {
  const mailed = `My key:\n\n${(await writeKeyFile(chair, 'ósmosis inversa')).replaceAll('\n', ' \r\n')}`
  expect(await readKeyFile(mailed, 'ósmosis inversa'.normalize('NFD'), 'k')).toEqual(chair)
  await expect(readKeyFile(mailed, 'osmosis', 'k')).rejects.toThrow('does not open k')
  await expect(readKeyFile('# osmark-key: {"d":', '', 'k')).rejects.toThrow(
    'not an Osmark signing key',
  )
}, 60_000)

test('beside a list from before a co-signature, it is intact with one signer unknown', async () => {
  const files = withManifest(await withSignature(release.manifest, stranger))
  const beside = [chair.key]
  const { verdict, signers, problems } = await check(files, { beside, trusted: beside })
  expect(verdict).toBe('trusted')
  expect(signers.map(({ trusted }) => trusted)).toEqual([true, false])
  expect(problems).toMatchObject([
    { severity: 'warning', message: { code: 'verify.unknownCosigner', params: { number: 2 } } },
  ])
  expect((await check(files, { beside })).verdict).toBe('untrusted')
  expect((await check(files, { beside: [(await newSecretKey()).key] })).verdict).toBe('broken')
})

import { existsSync, statSync } from 'node:fs'
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { isContainedPath, zipFiles } from '#core/formats/files'
import { writeJson } from '#core/formats/structured'
import { filePhrases } from '#core/locales/files'
import { releasePhrases } from '#core/locales/release'
import { keyPhrases } from '#core/locales/release-signing'
import { MOST_ZIPPED } from '#core/release/archive'
import { mergeKeys } from '#core/release/signing/keys'
import type { PublicKey, SecretKey } from '#core/release/signing/keys.schema'
import { KEY_LIST, MANIFEST, withSignature } from '#core/release/signing/manifest'
import type { SignedRelease } from '#core/release/signing/manifest'
import { claimsOf } from '#core/release/signing/signature'
import { Refusal } from '#core/text/problem'
import { failedAt } from '#host/disk/errors'
import { withStaging } from '#host/disk/unfinished'
import { syncFolder, writeAtomically } from '#host/disk/write'
import { intactRelease, keysIn, openRelease, rootOf } from './read'

const AT_ONCE = 64

type File = [path: string, body: string | Uint8Array]

export function refuseIfTaken(folder: string, name: string): void {
  for (const path of [join(folder, name), join(folder, `${name}.zip`)])
    if (existsSync(path)) throw new Refusal(releasePhrases.exists, { path })
}

export function refuseIfRetired(folder: string, { x }: PublicKey): void {
  if (keysIn(folder)?.some((key) => key.x === x && key.retired))
    throw new Refusal(keyPhrases.retired)
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

export async function addKeys(folder: string, keys: PublicKey[]): Promise<void> {
  const list = { keys: mergeKeys(keysIn(folder) ?? [], keys) }
  await writeAtomically(join(folder, KEY_LIST), writeJson(list))
}

function zipOf(name: string, files: Iterable<File> & { size: number }) {
  if (files.size >= MOST_ZIPPED) return undefined
  return zipFiles(new Map([...files].map(([path, body]) => [`${name}/${path}`, body])))
}

/**
 * Everything is written and flushed in a hidden folder, and takes its name in one rename. So a
 * crash or a full disk leaves the whole release or none of it.
 */
export async function writeRelease(
  folder: string,
  { manifest, files }: SignedRelease,
  keys: PublicKey[],
): Promise<{ path: string; zip?: string }> {
  const name = manifest.payload.release
  const escaping = [name, ...files.keys()].find((path) => !isContainedPath(path))
  if (escaping !== undefined) throw new Refusal(filePhrases.outside, { path: escaping })
  await mkdir(folder, { recursive: true })
  refuseIfTaken(folder, name)
  const [path, zipped] = [join(folder, name), zipOf(name, files)]
  await withStaging(folder, async (staging) => {
    await writeFlushed(join(staging, name), files).catch(failedAt(folder))
    if (zipped)
      await writeFile(join(staging, 'zip'), zipped, { flush: true }).catch(failedAt(folder))
    await addKeys(folder, keys)
    refuseIfTaken(folder, name)
    await rename(join(staging, name), path)
    if (zipped) await rename(join(staging, 'zip'), `${path}.zip`)
    await syncFolder(folder)
  })
  return { path, zip: zipped && `${path}.zip` }
}

/** A crash between the two renames leaves a whole release without its zip. */
export async function ensureZip(folder: string, { manifest, files }: SignedRelease): Promise<void> {
  const name = manifest.payload.release
  const path = join(folder, `${name}.zip`)
  const zipped = !existsSync(path) && zipOf(name, files)
  if (zipped) await writeAtomically(path, zipped)
}

async function writeFlushed(root: string, files: SignedRelease['files']) {
  const folders = new Set([...files.keys()].map((path) => dirname(join(root, path))))
  for (const folder of folders) await mkdir(folder, { recursive: true })
  // The writers share one iterator, so that only the files being written are unpacked.
  const queue = files[Symbol.iterator]()
  const failures: unknown[] = []
  async function write() {
    for (let next; failures.length === 0 && !(next = queue.next()).done;) {
      const [path, text] = next.value
      await writeFile(join(root, path), text, { flag: 'wx', flush: true }).catch(
        (failure: unknown) => failures.push(failure),
      )
    }
  }
  // Every write ends before a failure is passed on, or one could outlive the clean-up.
  await Promise.all(Array.from({ length: AT_ONCE }, write))
  if (failures.length) throw failures[0]
  for (const folder of folders) await syncFolder(folder)
}

/** Adds a signature to an intact release and to its zip. The payload does not change. */
export async function cosign(path: string, secret: SecretKey): Promise<void> {
  const root = rootOf(path)
  if (!statSync(root).isDirectory()) throw new Refusal(keyPhrases.needsFolder)
  const folder = dirname(root)
  refuseIfRetired(folder, secret.key)
  const manifest = await withSignature(await intactRelease(root), secret)
  // A list that starts here must hold the earlier signers too, or they would be strangers to it.
  const earlier = manifest.signatures.flatMap((signature) => claimsOf(signature).key ?? [])
  await addKeys(folder, earlier)
  // Staged beside the release: inside it, a leftover would be an added file.
  await withStaging(folder, async (staged) => {
    await writeFile(staged, writeJson(manifest), { flush: true }).catch(failedAt(folder))
    await rename(staged, join(root, MANIFEST))
  })
  if (!existsSync(`${root}.zip`)) return
  const source = openRelease(root)
  const files = new Map(source.paths.map((file) => [file, source.read(file) ?? '']))
  const zipped = zipOf(manifest.payload.release, files)
  if (zipped) await writeAtomically(`${root}.zip`, zipped)
}

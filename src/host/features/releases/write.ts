import { existsSync, statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { releasePhrases } from '#core/features/releases/releases.phrases'
import { keyPhrases } from '#core/features/releases/signing.phrases'
import { mergeKeys } from '#core/features/releases/signing/keys'
import { KEY_LIST, MANIFEST, withSignature } from '#core/features/releases/signing/manifest'
import type { SignedRelease } from '#core/features/releases/signing/manifest'
import { claimsOf } from '#core/features/releases/signing/signature'
import { isContainedPath, type FileStream, type OutputFile } from '#core/lib/formats/files'
import { filePhrases } from '#core/lib/formats/files.phrases'
import { writeJson } from '#core/lib/formats/structured'
import { withProgress, type OnProgress } from '#core/lib/progress'
import { Refusal } from '#core/lib/text/problem'
import type { PublicKey, SecretKey } from '#core/model/signing-keys.schema'
import { failedAt } from '#host/storage/disk/errors'
import { allEnded, syncFolder, writeFolder } from '#host/storage/disk/folder-writer'
import { makeFolder, renameWhenFree } from '#host/storage/disk/names'
import { refuseToPublishIn } from '#host/storage/disk/published'
import { withStaging } from '#host/storage/disk/unfinished'
import { writeAtomically } from '#host/storage/disk/write'
import { zipStream } from '#host/storage/disk/zip-writer'
import { intactRelease, keysIn, openRelease, rootOf } from './read'

export function refuseIfTaken(folder: string, name: string): void {
  for (const path of [join(folder, name), join(folder, `${name}.zip`)])
    if (existsSync(path)) throw new Refusal(releasePhrases.exists, { path })
}

export function refuseIfRetired(folder: string, { x }: PublicKey): void {
  if (keysIn(folder)?.some((key) => key.x === x && key.retired))
    throw new Refusal(keyPhrases.retired)
}

export async function addKeys(folder: string, keys: PublicKey[]): Promise<void> {
  const list = { keys: mergeKeys(keysIn(folder) ?? [], keys) }
  await writeAtomically(join(folder, KEY_LIST), writeJson(list))
}

function zipOf(name: string, files: FileStream) {
  async function* inFolder(): AsyncGenerator<OutputFile> {
    for await (const [path, content] of files) yield [`${name}/${path}`, content]
  }
  return zipStream(inFolder())
}

/**
 * Everything is written and flushed in a hidden folder, and takes its name in one rename. So a
 * crash or a full disk leaves the whole release or none of it.
 */
export async function writeRelease(
  folder: string,
  { manifest, files }: SignedRelease,
  keys: PublicKey[],
  onProgress?: OnProgress,
): Promise<{ path: string; zip: string }> {
  const name = manifest.payload.release
  const escaping = [name, ...files.keys()].find((path) => !isContainedPath(path))
  if (escaping !== undefined) throw new Refusal(filePhrases.outside, { path: escaping })
  refuseToPublishIn(folder)
  await makeFolder(folder)
  refuseIfTaken(folder, name)
  const path = join(folder, name)
  const half = (before: number) => (done: number, total: number) =>
    onProgress?.(before * total + done, 2 * total)
  await withStaging(folder, async (staging) => {
    await makeFolder(staging).catch(failedAt(folder))
    const all = withProgress(files.bytes(), files.size, half(0))
    const written = await writeFolder(join(staging, name), all).catch(failedAt(folder))
    // Flushing waits for the disk, and zipping for the processor.
    await allEnded([
      written.flush(half(1)),
      writeFile(join(staging, 'zip'), zipOf(name, files.bytes()), { flush: true }),
    ]).catch(failedAt(folder))
    await addKeys(folder, keys)
    refuseIfTaken(folder, name)
    await renameWhenFree(join(staging, name), path)
    await renameWhenFree(join(staging, 'zip'), `${path}.zip`)
    await syncFolder(folder)
  })
  return { path, zip: `${path}.zip` }
}

/** A crash between the two renames leaves a whole release without its zip. */
export async function ensureZip(folder: string, { manifest, files }: SignedRelease): Promise<void> {
  const name = manifest.payload.release
  const path = join(folder, `${name}.zip`)
  if (!existsSync(path)) await writeAtomically(path, zipOf(name, files.bytes()))
}

/** Adds a signature to an intact release and to its zip, and gives its name. The payload does not change. */
export async function cosign(path: string, secret: SecretKey): Promise<string> {
  const root = rootOf(path)
  if (!statSync(root).isDirectory()) throw new Refusal(keyPhrases.needsFolder)
  const folder = dirname(root)
  refuseIfRetired(folder, secret.key)
  const manifest = await withSignature(await intactRelease(root), secret)
  // A list that starts here must hold the earlier signers too. One that exists vouches for no stranger.
  const signers = manifest.signatures.flatMap((signature) => claimsOf(signature).key ?? [])
  await addKeys(folder, keysIn(folder) ? [secret.key] : signers)
  // Staged beside the release: inside it, a leftover would be an added file.
  await withStaging(folder, async (staged) => {
    await writeFile(staged, writeJson(manifest), { flush: true }).catch(failedAt(folder))
    await renameWhenFree(staged, join(root, MANIFEST))
  })
  const { release } = manifest.payload
  if (!existsSync(`${root}.zip`)) return release
  const source = openRelease(root)
  function* files(): Generator<OutputFile> {
    for (const file of source.paths.toSorted()) yield [file, source.read(file) ?? '']
  }
  await writeAtomically(`${root}.zip`, zipOf(release, files()))
  return release
}

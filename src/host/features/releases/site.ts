import { existsSync, readdirSync, statSync } from 'node:fs'
import { extname, join } from 'node:path'
import { BOARD_FILE } from '#core/features/releases/public/board'
import { isGenuine, notePath, NOTES_FOLDER } from '#core/features/releases/row-notes'
import { MANIFEST } from '#core/features/releases/signing/manifest'
import { boardOfStatement, type VerifiedRelease } from '#core/features/releases/site/history'
import { siteFiles, type SiteChoices } from '#core/features/releases/site/site'
import { notePhrases as phrases } from '#core/features/releases/site/site.phrases'
import { writeJson } from '#core/lib/formats/structured'
import type { OnProgress } from '#core/lib/progress'
import { conforms } from '#core/lib/schema/validate'
import { Refusal } from '#core/lib/text/problem'
import { PublishedBoard, RowNote } from '#core/model/published-board.schema'
import type { PublicKey } from '#core/model/signing-keys.schema'
import { refuseToPublishIn } from '#host/storage/disk/published'
import { readLimited } from '#host/storage/disk/sources'
import { writePublic } from '#host/storage/disk/write'
import { jsonIn, publishedOf, verifyPath } from './read'
import { addKeys } from './write'

const IMAGE_TYPES: Record<string, string> = {
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.svg': 'svg+xml',
}
const LARGEST_LOGO = 2 ** 20

function logoAt(path: string) {
  const type = IMAGE_TYPES[extname(path).toLowerCase()]
  if (!type || (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_LOGO)
    throw new Refusal(phrases.badLogo, { path })
  return `data:image/${type};base64,${Buffer.from(readLimited(path)).toString('base64')}`
}

const entriesOf = (folder: string) =>
  existsSync(folder)
    ? readdirSync(folder)
        .sort()
        .map((name) => join(folder, name))
    : []

async function verified(path: string, keys: PublicKey[]): Promise<VerifiedRelease> {
  const { verdict, manifest, signers } = await verifyPath(path, keys)
  // A test key vouches only for a release that says that it is a test.
  const trusted = signers.filter(
    ({ key, trusted }) => trusted && (manifest?.payload.test || !key.test),
  )
  if (verdict === 'broken' || !manifest || trusted.length === 0)
    throw new Refusal(phrases.unverified, { path })
  const file = join(path, BOARD_FILE)
  const board = existsSync(file) ? jsonIn(file) : boardOfStatement(manifest.payload)
  if (!conforms(PublishedBoard, board)) throw new Refusal(phrases.unverified, { path })
  return { ...publishedOf(manifest), board, signers: trusted.map(({ fingerprint }) => fingerprint) }
}

/** Anything that does not verify stops it: to leave a release or a note out would rewrite history. */
export async function writeSite(
  folder: string,
  out: string,
  keys: PublicKey[],
  { logo, ...choices }: SiteChoices,
  onProgress?: OnProgress,
): Promise<void> {
  refuseToPublishIn(out)
  const image = logo && logoAt(logo)
  const paths = entriesOf(folder).filter((path) => existsSync(join(path, MANIFEST)))
  if (paths.length === 0) throw new Refusal(phrases.noReleases, { folder })
  const releases: VerifiedRelease[] = []
  for (const path of paths) {
    await onProgress?.(releases.length, paths.length)
    releases.push(await verified(path, keys))
  }
  const notes: RowNote[] = []
  for (const path of entriesOf(join(folder, NOTES_FOLDER)).filter((one) => one.endsWith('.json'))) {
    const note = jsonIn(path)
    const about =
      conforms(RowNote, note) &&
      releases.find(({ payloadSha256 }) => payloadSha256 === note.payload.release.payload_sha256)
    if (!about || !(await isGenuine(note, keys, about.statement.test)))
      throw new Refusal(phrases.unverified, { path })
    notes.push(note)
  }
  const files = siteFiles(releases, notes, { ...choices, logo: image })
  for (const note of notes) files.set(notePath(note), writeJson(note))
  await writePublic(out, files)
  await addKeys(out, keys)
}

/** Into the folder of releases, with the key that signed it. Gives its path. */
export async function writeRowNote(
  folder: string,
  note: RowNote,
  keys: PublicKey[],
): Promise<string> {
  await addKeys(folder, keys)
  await writePublic(folder, new Map([[notePath(note), writeJson(note)]]))
  return join(folder, notePath(note))
}

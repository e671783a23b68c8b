import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { isNewerFormat } from '#core/features/releases/format'
import type { Published } from '#core/features/releases/plan'
import { keyPhrases, verifyPhrases } from '#core/features/releases/signing.phrases'
import { publicPart } from '#core/features/releases/signing/keys'
import { KEY_LIST, MANIFEST } from '#core/features/releases/signing/manifest'
import {
  readManifest,
  verifyRelease,
  type ReleaseSource,
  type Verification,
} from '#core/features/releases/signing/verify'
import { isRecord } from '#core/lib/collections'
import { limitPhrases } from '#core/lib/formats/files.phrases'
import { LIMITS } from '#core/lib/formats/limits'
import { parseJson, Unreadable } from '#core/lib/formats/structured'
import { openZip } from '#core/lib/formats/zip-reader'
import { conforms } from '#core/lib/schema/validate'
import { cleanText } from '#core/lib/text/decode'
import { message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { GoldProof, type ReleaseFile } from '#core/model/release.schema'
import { KeyList, type PublicKey } from '#core/model/signing-keys.schema'
import { isReleaseName } from '#core/model/version'
import { readLimited } from '#host/storage/disk/sources'

/** A release's folder, its `release.json`, or its zip. Unlike an import, it overlooks nothing. */
export function openRelease(path: string): ReleaseSource {
  const root = rootOf(path)
  if (statSync(root).isDirectory())
    return {
      paths: filesUnder(root),
      read: (file) =>
        lstatSync(join(root, file)).isFile() ? readWhole(join(root, file)) : undefined,
    }
  const zip = openZip(readWhole(root), path)
  // Finder puts this folder beside what it zips, and never unpacks it.
  const names = [...zip.sizes.keys()].filter((name) => !/^__MACOSX\/(.*\/)?\._[^/]*$/.test(name))
  const manifests = names.filter((name) => basename(name) === MANIFEST)
  const prefix = manifests.sort((a, b) => a.length - b.length)[0]?.slice(0, -MANIFEST.length) ?? ''
  return {
    paths: names.map((name) =>
      name.startsWith(prefix) ? name.slice(prefix.length) : `../${name}`,
    ),
    read: (file) =>
      zip.sizes.has(prefix + file) ? zip.read(prefix + file, LIMITS.unpackedBytes) : undefined,
  }
}

export function rootOf(path: string): string {
  return basename(path) === MANIFEST ? dirname(resolve(path)) : resolve(path)
}

const readWhole = (path: string) => readLimited(path, LIMITS.unpackedBytes - 1)

function filesUnder(root: string) {
  const paths: string[] = []
  for (const path of walk(root, ''))
    if (paths.push(path) > LIMITS.files)
      throw new Refusal(limitPhrases.tooManyFiles, { name: root, limit: LIMITS.files })
  return paths
}

function* walk(root: string, folder: string): Generator<string> {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true }))
    if (entry.isDirectory()) yield* walk(root, `${folder}${entry.name}/`)
    else yield (folder + entry.name).normalize('NFC')
}

export function jsonIn(path: string): unknown {
  try {
    const value = parseJson(cleanText(readLimited(path)))
    if (isNewerFormat(value)) throw new Refusal(keyPhrases.newer, { name: path })
    return value
  } catch (error) {
    if (error instanceof Unreadable) return undefined
    throw error
  }
}

export function readKeyList(path: string): PublicKey[] {
  const value = jsonIn(path)
  // What `osmark keygen` prints is a list too, but one key alone is an easy slip.
  const list = isRecord(value) && 'kty' in value ? { keys: [value] } : value
  if (!conforms(KeyList, list)) throw new Refusal(keyPhrases.notAList, { name: path })
  return list.keys.map(publicPart)
}

export function keysIn(folder: string): PublicKey[] | undefined {
  const path = join(folder, KEY_LIST)
  return existsSync(path) ? readKeyList(path) : undefined
}

export function readProof(path: string): GoldProof {
  const value = jsonIn(path)
  if (!conforms(GoldProof, value)) throw new Refusal(verifyPhrases.notAProof, { name: path })
  return value
}

export async function verifyPath(path: string, trusted?: PublicKey[]): Promise<Verification> {
  const root = rootOf(path)
  const result = await verifyRelease(openRelease(path), { trusted, beside: keysIn(dirname(root)) })
  const name = basename(root).replace(/\.zip$/i, '')
  const release = result.manifest?.payload.release ?? name
  if (isReleaseName(name) && name !== release)
    result.problems.push({
      severity: 'warning',
      message: message(verifyPhrases.otherName, { name, release }),
    })
  return result
}

export async function intactRelease(path: string): Promise<ReleaseFile> {
  const { verdict, manifest } = await verifyPath(path)
  if (verdict === 'broken' || !manifest) throw new Refusal(keyPhrases.notIntact, { path })
  return manifest
}

export function publishedOf({ payload, payload_sha256 }: ReleaseFile): Published {
  return { statement: payload, payloadSha256: payload_sha256 }
}

/** The editions in a folder of releases, as their manifests describe them. */
export function editionsIn(folder: string): Published[] {
  const names = existsSync(folder) ? readdirSync(folder).filter(isReleaseName) : []
  return names.flatMap((name) => publishedAt(join(folder, name)) ?? [])
}

/** What the manifest in a folder says, unverified. */
export function publishedAt(folder: string): Published | undefined {
  const path = join(folder, MANIFEST)
  if (!existsSync(path)) return undefined
  const manifest = readManifest({ paths: [MANIFEST], read: () => readWhole(path) })
  return Array.isArray(manifest) ? undefined : publishedOf(manifest)
}

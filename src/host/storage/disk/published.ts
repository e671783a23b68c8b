import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { archivePhrases as phrases } from '#core/features/releases/signing.phrases'
import { Refusal } from '#core/lib/text/problem'
import { privateFileIn } from './private-files'

// People upload a folder whole. So public and private files never share one, whichever came first.

const RELEASE_NAME = /^v\d+\.\d+/

const has = (folder: string, name: string) => existsSync(join(folder, name))
const isRelease = (folder: string) => has(folder, 'release.json') && has(folder, 'SHA256SUMS')
const isBundle = (folder: string) => has(folder, 'bundle.json') && has(folder, 'cases')

function releasesIn(folder: string) {
  try {
    return readdirSync(folder).filter((name) => RELEASE_NAME.test(name))
  } catch {
    return []
  }
}

const holdsRelease = (folder: string) =>
  releasesIn(folder).some((name) => isRelease(join(folder, name)))

/** Where Osmark has signed. A release unpacked in someone's home does not close all of their home. */
const isReleasesFolder = (folder: string) =>
  has(folder, 'keys.json') && releasesIn(folder).length > 0

/** The folders that a path really lies in, links followed, the nearest first. */
function foldersAround(path: string): string[] {
  let folder = resolve(path)
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder)
  const folders = [existsSync(folder) ? realpathSync(folder) : folder]
  for (const one of folders) if (dirname(one) !== one) folders.push(dirname(one))
  return folders
}

/** Encrypted or not, nothing private is saved where it would be published. Gives the path back. */
export function refuseIfPublished(path: string, { bundles = true } = {}): string {
  const folder = foldersAround(path).findLast(
    (one, level) =>
      isRelease(one) ||
      isReleasesFolder(one) ||
      (bundles && isBundle(one)) ||
      (!level && holdsRelease(one)),
  )
  if (folder) throw new Refusal(phrases.insideRelease, { folder })
  return path
}

/** `depth` is how many levels of the folder are searched. */
export function refuseToPublishIn(folder: string, depth?: number): void {
  if (foldersAround(folder).some(isRelease)) throw new Refusal(phrases.withinRelease)
  const path = privateFileIn(folder, { depth, skip: isRelease })
  if (path) throw new Refusal(phrases.holdsPrivate, { path })
}

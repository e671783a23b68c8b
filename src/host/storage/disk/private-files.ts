import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { LIMITS } from '#core/lib/formats/limits'
import { placeOf, type FileKind } from '#core/model/layout'

const PRIVATE_NAME =
  /^osmark-PRIVATE-|\.(?:age|osmark)$|^(?:per_run|disagreements)\.csv$|^workspace\.json$/i
const PRIVATE_KINDS: FileKind[] = [
  'gold',
  'idealResponse',
  'scoring',
  'scoringDetails',
  'caseSidecar',
  'notes',
  'edition',
  'unfinished',
]
/** A key, an archive or a proof can have any name. */
const PRIVATE_START =
  /^\s*(?:-----BEGIN AGE ENCRYPTED FILE|age-encryption\.org\/|# osmark-key:)|"salt":\s*"[\da-f]{64}",\s*"gold"/
/** A zip ends with the list of its files. */
const PRIVATE_ENTRY = /(?:golds|held_out|osmark\/cases)\/v\d+\.\d+\//
const [START_BYTES, END_BYTES] = [512, 2 ** 20]

/** The first thing under a folder that Osmark knows to be private, from the folder on. */
export function privateFileIn(
  root: string,
  { depth = Infinity, skip }: { depth?: number; skip: (folder: string) => boolean },
): string | undefined {
  const folders: [folder: string, level: number][] = [['', 1]]
  for (const [folder, level] of folders)
    for (const entry of entriesOf(join(root, folder))) {
      if (entry.name === '.git' || entry.name === 'node_modules') continue
      const path = folder + entry.name
      if (PRIVATE_NAME.test(entry.name) || isPrivatePlace(path)) return path
      if (entry.isFile() && hasPrivateContent(join(root, path))) return path
      const isOpen = level < Math.min(depth, LIMITS.folderDepth)
      if (entry.isDirectory() && isOpen && !skip(join(root, path)))
        folders.push([`${path}/`, level + 1])
    }
  return undefined
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}

function isPrivatePlace(path: string) {
  const place = placeOf(path)
  return !!place && (place.folder === 'held_out' || PRIVATE_KINDS.includes(place.kind))
}

function hasPrivateContent(path: string) {
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    const start = textAt(file, 0, START_BYTES)
    if (!start.startsWith('PK')) return PRIVATE_START.test(start)
    const { size } = fstatSync(file)
    return PRIVATE_ENTRY.test(textAt(file, Math.max(0, size - END_BYTES), END_BYTES))
  } catch {
    // What cannot be read cannot be uploaded either.
    return false
  } finally {
    if (file !== undefined) closeSync(file)
  }
}

function textAt(file: number, position: number, length: number) {
  const bytes = Buffer.allocUnsafe(length)
  return bytes.toString('latin1', 0, readSync(file, bytes, 0, length, position))
}

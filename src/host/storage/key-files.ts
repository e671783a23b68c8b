import { readFile } from 'node:fs/promises'
import { ifMissing } from './disk/errors'
import { KEYS, namesIn, pathIn } from './parts'

export const RECOVERY = 'recovery.age'
const HEADER = 'age-encryption.org/v1\n'
/** An age file has a random salt or share within its first bytes, and ends in a tag. */
const [SALT, TAG] = [
  [32, 54],
  [-16, undefined],
] as const

export const keyFileOf = (member: string): string =>
  `member-${member.replace(/[^A-Z0-9]/g, '')}.age`

export const memberOf = (name: string): string | undefined => /^member-([A-Z0-9]+)/.exec(name)?.[1]

/** The file that this one is, or is a sync program's conflict copy of. */
export function originalOf(name: string): string {
  const member = memberOf(name)
  return member ? keyFileOf(member) : name.startsWith('recovery') ? RECOVERY : name
}

/** By name. One that has not been downloaded, or cannot be read, is empty. */
export async function readKeyFiles(workspace: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>()
  for (const name of await namesIn(workspace, KEYS).catch(ifMissing([])))
    files.set(name, await readFile(pathIn(workspace, KEYS, name)).catch(() => Buffer.alloc(0)))
  return files
}

/**
 * Whether `file` may be `earlier` gone bad. Without the passphrase neither can be checked, but a
 * key that was wrapped anew has nothing in common with the old file, and a damaged one has.
 */
export function mayBeDamaged(file: Buffer, earlier: Buffer): boolean {
  if (!isKeyFile(earlier) || file.equals(earlier)) return false
  const shares = (range: readonly [number, number | undefined]) =>
    file.subarray(...range).equals(earlier.subarray(...range))
  return !isKeyFile(file) || shares(SALT) || shares(TAG)
}

export function isKeyFile(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, HEADER.length) === HEADER
}

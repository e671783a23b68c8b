import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'

/** A subfolder of a workspace, and how the names of its files end. */
export interface Part {
  name: string
  extension: string
}

export const JOURNAL: Part = { name: 'journal', extension: '.jnl' }
export const KEYS: Part = { name: 'keys', extension: '.age' }
export const DRAFTS: Part = { name: 'drafts', extension: '.draft' }
export const GENERATIONS: Part = { name: 'generations', extension: '.json' }
export const PARTS = [JOURNAL, KEYS, GENERATIONS, DRAFTS]

export interface Listed {
  /** 0 for a file whose content is not here. */
  size: number
  /** Changes whenever the file does. */
  stamp: string
}

/** What iCloud leaves in place of a file that it has not downloaded. */
const STUB = /^\.(.+)\.icloud$/

/** The names of a part's files, in order, those that a sync program has yet to download among them. */
export async function namesIn(workspace: string, part: Part): Promise<string[]> {
  const names = (await readdir(join(workspace, part.name)))
    .map((name) => STUB.exec(name)?.[1] ?? name)
    .filter((name) => !name.startsWith('.') && name.endsWith(part.extension))
  return [...new Set(names)].sort()
}

export async function listPart(workspace: string, part: Part): Promise<Map<string, Listed>> {
  const listed = (await namesIn(workspace, part)).map(
    async (name) => [name, await look(pathIn(workspace, part, name))] as const,
  )
  return new Map(await Promise.all(listed))
}

export async function look(path: string): Promise<Listed> {
  const found = await stat(path).catch(() => undefined)
  return { size: found?.size ?? 0, stamp: found ? `${found.size} ${found.mtimeMs}` : '' }
}

export function pathIn(workspace: string, part: Part, name = ''): string {
  return join(workspace, part.name, name)
}

/** Sync programs hold a file's place with an empty one, or with one of zeros. */
export function isPlaceholder(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === 0)
}

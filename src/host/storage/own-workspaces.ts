import { existsSync } from 'node:fs'
import { readdir, readFile, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { makeFolder } from '#host/storage/disk/names'
import { writeAtomically } from './disk/write'
import { mayBeDamaged } from './key-files'
import { MANIFEST } from './manifest'
import { DRAFTS, GENERATIONS, isPlaceholder, JOURNAL, KEYS, look, PARTS } from './parts'

// Someone who only reviews has a workspace of their own, under their own key, inside the
// committee's folder: `reviewers/<id>-<random>`. Each copy of that folder holds it in the same place.

const REVIEWERS = 'reviewers'
/** The packets between the two. */
export const POST = 'post'
/** An empty file: its member was removed, or has a later workspace. */
export const ENDED = 'ended'
const NAME = /^([A-Z][A-Z0-9]+)-[\da-f]{8}/
const INSIDE = [...PARTS.map(({ name }) => name), POST]

export const ownFolderIn = (outer: string, name: string): string => join(outer, REVIEWERS, name)

/** The committee's folder, if this one is a reviewer's own or a restore point of one. */
export function outerOf(folder: string): string | undefined {
  const isInside = basename(dirname(folder)) === REVIEWERS && NAME.test(basename(folder))
  return isInside ? dirname(dirname(folder)) : undefined
}

/** Restore points are left out. */
export async function ownWorkspacesIn(outer: string) {
  const names = await readdir(join(outer, REVIEWERS)).catch(() => [])
  return names.sort().flatMap((name) => {
    const [whole, member = ''] = NAME.exec(name) ?? []
    const folder = ownFolderIn(outer, name)
    if (whole !== name || !existsSync(join(folder, MANIFEST))) return []
    return { name, member, folder, isEnded: existsSync(join(folder, ENDED)) }
  })
}

/** By member, the folder that they unlock. */
export async function ownFoldersIn(outer: string): Promise<Map<string, string>> {
  const open = (await ownWorkspacesIn(outer)).filter(({ isEnded }) => !isEnded)
  return new Map(open.map(({ member, folder }) => [member, folder]))
}

/** The paths of their files, from the committee's folder and with `/`. Each manifest comes last. */
export async function ownFilesIn(outer: string): Promise<string[]> {
  const paths: string[] = []
  for (const { name, folder, isEnded } of await ownWorkspacesIn(outer)) {
    const inside = []
    for (const part of INSIDE)
      for (const file of await readdir(join(folder, part)).catch(() => []))
        if (!file.startsWith('.')) inside.push(`${part}/${file}`)
    for (const path of [...inside, ...(isEnded ? [ENDED] : []), MANIFEST])
      paths.push(`${REVIEWERS}/${name}/${path}`)
  }
  return paths
}

/** Whether a path from elsewhere is one that `ownFilesIn` could give. */
export function isOwnFile(path: string): boolean {
  const [top, name = '', part = '', file, ...deeper] = path.split('/')
  if (top !== REVIEWERS || NAME.exec(name)?.[0] !== name || deeper.length) return false
  return file === undefined
    ? [ENDED, MANIFEST].includes(part)
    : INSIDE.includes(part) && /^[^.\\:][^\\:]*$/.test(file)
}

/** `copied` remembers how each file was listed, so that the next call passes over it. */
export async function copyOwnWorkspaces(
  source: string,
  target: string,
  copied = new Map<string, string>(),
): Promise<void> {
  const paths = await ownFilesIn(source)
  for (const path of paths) {
    const [from, to] = [join(source, path), join(target, path)]
    const { stamp } = await look(from)
    if (copied.get(path) === stamp && existsSync(to)) continue
    const [bytes, copy] = await Promise.all(
      [from, to].map((one) => readFile(one).catch(() => null)),
    )
    if (!bytes || (isPlaceholder(bytes) && basename(path) !== ENDED)) continue
    if (!copy || replaces(basename(dirname(path)), bytes, copy)) {
      await makeFolder(dirname(to))
      await writeAtomically(to, bytes)
    }
    copied.set(path, stamp)
  }
  for (const path of await ownFilesIn(target)) {
    const isPassing = basename(dirname(path)) === DRAFTS.name || basename(path) === ENDED
    if (isPassing && !paths.includes(path) && existsSync(dirname(join(source, path))))
      await rm(join(target, path), { force: true })
  }
}

/** Without their key nothing can be checked, so a file replaces its copy only as a sound one would. */
function replaces(part: string, bytes: Buffer, copy: Buffer) {
  if (bytes.equals(copy) || part === GENERATIONS.name || !INSIDE.includes(part)) return false
  if (part === JOURNAL.name) return copy.equals(bytes.subarray(0, copy.length))
  return part !== KEYS.name || !mayBeDamaged(bytes, copy)
}

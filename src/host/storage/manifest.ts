import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, rmdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { isRecord } from '#core/lib/collections'
import { parseJson, writeJson } from '#core/lib/formats/structured'
import { decodeText } from '#core/lib/text/decode'
import { Refusal } from '#core/lib/text/problem'
import { makeFolder, renameWhenFree } from '#host/storage/disk/names'
import { failedAt, ifMissing } from './disk/errors'
import { syncFolder } from './disk/folder-writer'
import { writeAtomically } from './disk/write'
import { isPlaceholder, PARTS, pathIn } from './parts'

export const MANIFEST = 'workspace.json'
/** The manifest's name until the rest of the folder is whole. */
const UNFINISHED = `${MANIFEST}.unfinished`
const CONFLICT_COPY = /^workspace[^a-z].*\.json$/
/** Raise it with any change that an older Osmark would misread, such as a new migration. */
export const FORMAT = 2

export interface Manifest {
  id: string
  /** The example keeps its workspace key here, in the clear, in base64. */
  openKey?: string
}

const textOf = (manifest: Manifest) => writeJson({ format: FORMAT, ...manifest })

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  return writeAtomically(join(folder, MANIFEST), textOf(manifest))
}

/** A sync program's conflict copy stands in for a manifest that is missing or cannot be read. */
export async function readManifest(folder: string): Promise<Manifest> {
  const names = await readdir(folder).catch(ifMissing(undefined))
  if (!names) throw new Refusal(phrases.vanished, { folder })
  const candidates = [MANIFEST, ...conflictCopiesAmong(names)].filter((name) =>
    names.includes(name),
  )
  const contents = await Promise.all(
    candidates.map((name) => readFile(join(folder, name)).catch(() => new Uint8Array())),
  )
  const stated = contents.map(fieldsOf)
  if (stated.some(({ format }) => typeof format === 'number' && format > FORMAT))
    throw new Refusal(phrases.newerVersion, { folder })
  for (const { format, id, openKey } of stated)
    if (typeof format === 'number' && format >= 1 && typeof id === 'string' && /^[\w-]+$/.test(id))
      return typeof openKey === 'string' ? { id, openKey } : { id }

  if (names.includes(`.${MANIFEST}.icloud`) || contents.some(isPlaceholder))
    throw new Refusal(phrases.notDownloaded, { path: join(folder, MANIFEST) })
  throw new Refusal(contents.length ? phrases.damagedManifest : phrases.notAWorkspace, { folder })
}

/** Whether an older Osmark still opens this folder. */
export async function isOlderFormat(folder: string): Promise<boolean> {
  const names = await readdir(folder).catch(() => [])
  const formats = await Promise.all(
    [MANIFEST, ...conflictCopiesAmong(names)].map((name) =>
      readFile(join(folder, name)).then(
        (bytes) => fieldsOf(bytes).format,
        () => undefined,
      ),
    ),
  )
  const stated = formats.filter((format) => typeof format === 'number')
  return stated.length > 0 && Math.max(...stated) < FORMAT
}

/** Comes before the first write, so that an older Osmark never reads what this one stores. */
export async function raiseFormat(folder: string): Promise<void> {
  if (await isOlderFormat(folder)) await writeManifest(folder, await readManifest(folder))
}

export function conflictCopiesAmong(names: string[]): string[] {
  return names.filter((name) => CONFLICT_COPY.test(name)).sort()
}

export function isUnfinished(folder: string): boolean {
  return existsSync(join(folder, UNFINISHED)) && !existsSync(join(folder, MANIFEST))
}

/**
 * Makes a workspace folder whole or not at all: its manifest takes its name last. What an attempt
 * that was cut short left there is cleared first.
 */
export async function buildWorkspace<Result>(
  folder: string,
  manifest: Manifest,
  fill: () => Promise<Result>,
): Promise<Result> {
  if (isUnfinished(folder)) await clear(folder)
  const present = (await readdir(folder).catch(ifMissing([]))).filter(
    (name) => !/^(\.|desktop\.ini$)/i.test(name),
  )
  if (present.length)
    throw new Refusal(present.includes(MANIFEST) ? phrases.alreadyThere : phrases.folderInUse, {
      folder,
    })

  const isNew = await makeFolder(folder)
  try {
    await writeFile(join(folder, UNFINISHED), textOf(manifest), { flush: true })
    for (const part of PARTS) await mkdir(pathIn(folder, part))
    const result = await fill()
    await renameWhenFree(join(folder, UNFINISHED), join(folder, MANIFEST))
    await syncFolder(folder)
    return result
  } catch (error) {
    await clear(folder).catch(() => undefined)
    if (isNew) await rmdir(folder).catch(() => undefined)
    return failedAt(folder)(error)
  }
}

async function clear(folder: string) {
  for (const part of PARTS) await rm(pathIn(folder, part), { recursive: true, force: true })
  await rm(join(folder, UNFINISHED), { force: true })
}

function fieldsOf(bytes: Uint8Array) {
  try {
    const value = parseJson(decodeText(bytes))
    return isRecord(value) ? value : {}
  } catch {
    return {}
  }
}

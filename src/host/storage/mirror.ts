import { constants, createReadStream, existsSync } from 'node:fs'
import { open, readFile, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { workspacePhrases } from '#core/journal/workspace.phrases'
import { Refusal } from '#core/lib/text/problem'
import type { BackupState } from '#host/contract/safekeeping'
import { makeFolder } from '#host/storage/disk/names'
import { failedAt, ifMissing } from './disk/errors'
import { sweep } from './disk/unfinished'
import { writeAtomically } from './disk/write'
import type { Journal } from './journal'
import { isKeyFile, mayBeDamaged, readKeyFiles, RECOVERY } from './key-files'
import {
  isOlderFormat,
  MANIFEST,
  raiseFormat,
  readManifest,
  writeManifest,
  type Manifest,
} from './manifest'
import { copyOwnWorkspaces, outerOf } from './own-workspaces'
import { DRAFTS, JOURNAL, KEYS, listPart, look, namesIn, PARTS, pathIn } from './parts'
import { reasonOf } from './reason'
import { RestorePoints } from './restore-points'
import { readSegment } from './segment'
import { serial } from './serial'
import type { WorkspaceKeys } from './workspace-keys'

export interface Original {
  journal: Journal
  keys: WorkspaceKeys
  manifest: Manifest
  /** The draft files that were removed on purpose. */
  discarded: ReadonlySet<string>
}

/**
 * A copy of the sealed files in a second folder, which opens as a workspace itself. It takes only
 * what is new and sound, so neither damage to the original nor its loss reaches it.
 */
export class Mirror {
  state: BackupState
  readonly points: RestorePoints
  private readonly source: string
  private readonly inTurn = serial()
  /** How long each segment is in the copy. */
  private sizes?: Map<string, number>
  private knownKeys: string[] = []
  private readonly ownFiles = new Map<string, string>()

  constructor(
    readonly folder: string,
    private readonly original: Original,
  ) {
    this.source = original.journal.workspace
    this.state = { folder }
    this.points = new RestorePoints(folder, original.journal.seal)
  }

  /** Never throws: a backup drive that is away must not stop the work. `state` says how it went. */
  update({ withPoint = false } = {}): Promise<void> {
    const { folder } = this
    return this.inTurn(async () => {
      try {
        await stat(this.source)
        await this.copy(withPoint).catch(failedAt(folder))
        this.state = { folder, copiedAt: new Date().toISOString() }
      } catch (error) {
        this.sizes = undefined
        this.state = { ...this.state, failure: reasonOf(error) }
      }
    })
  }

  /** Reads the whole copy, and writes again each segment that differs from a sound original. */
  verify(): Promise<void> {
    return this.inTurn(async () => {
      for (const name of this.original.journal.segments.keys()) await this.verifySegment(name)
      this.sizes = undefined
    })
  }

  private async verifySegment(name: string) {
    const [from, to] = [pathIn(this.source, JOURNAL, name), pathIn(this.folder, JOURNAL, name)]
    try {
      const [bytes, copy] = [await readFile(from), await readFile(to)]
      if (copy.length > bytes.length || copy.equals(bytes.subarray(0, copy.length))) return
      if (!(await readSegment(from, this.original.journal.seal, () => undefined)).fault)
        await writeAtomically(to, bytes.subarray(0, copy.length))
    } catch {
      // The next update copies a missing file, and reports a drive that is away.
    }
  }

  /** An API key may have been taken out of them while this copy was away. */
  private async verifyRewritten() {
    for (const name of this.original.journal.segments.keys()) {
      const [original, copy] = await Promise.all(
        [this.source, this.folder].map((one) => stat(pathIn(one, JOURNAL, name)).catch(() => null)),
      )
      if (original && copy && original.mtimeMs > copy.mtimeMs) await this.verifySegment(name)
    }
  }

  private async copy(withPoint: boolean) {
    const { folder, points } = this
    // Without its parent the drive is not connected, and a new folder would be on this laptop.
    await stat(dirname(outerOf(folder) ?? folder))
    const isWhole = existsSync(join(folder, MANIFEST)) && (await this.hasSoundManifest())
    if (!isWhole) this.sizes = undefined
    for (const part of PARTS) await makeFolder(pathIn(folder, part))
    if (!this.sizes) for (const part of PARTS) await sweep(pathIn(folder, part))
    if (!this.sizes) await this.verifyRewritten()
    if (!(await isOlderFormat(this.source))) await raiseFormat(folder)
    await this.original.keys.copyTo(folder)
    const segments = await this.copySegments()
    await this.copyKeys()
    const gone = await this.copyDrafts()
    if (!isWhole) await writeManifest(folder, this.original.manifest)
    // A draft may have been finished on another laptop, or lost: it stays in a restore point.
    if (gone.some((name) => !this.original.discarded.has(name))) await points.add(segments)
    for (const name of gone) await rm(pathIn(folder, DRAFTS, name), { force: true })
    if (withPoint || (await points.isDue())) await points.add(segments)
    await copyOwnWorkspaces(this.source, folder, this.ownFiles)
  }

  private hasSoundManifest() {
    return readManifest(this.folder).then(
      () => true,
      (error: unknown) => {
        if (error instanceof Refusal && error.code === workspacePhrases.newerVersion.code)
          throw error
        return false
      },
    )
  }

  private async copySegments() {
    const sizes = (this.sizes ??= new Map(
      [...(await listPart(this.folder, JOURNAL))].map(([name, { size }]) => [name, size]),
    ))
    for (const [name, { end }] of this.original.journal.segments) {
      if (end <= (sizes.get(name) ?? 0)) continue
      const [from, to] = [pathIn(this.source, JOURNAL, name), pathIn(this.folder, JOURNAL, name)]
      if ((await look(from)).size >= end) sizes.set(name, await extendFile(from, to, end))
    }
    return Object.fromEntries(sizes)
  }

  private async copyKeys() {
    const [files, copies] = [await readKeyFiles(this.source), await readKeyFiles(this.folder)]
    for (const [name, bytes] of files) {
      const copy = copies.get(name)
      if (isKeyFile(bytes) && !(copy && (copy.equals(bytes) || mayBeDamaged(bytes, copy))))
        await writeAtomically(pathIn(this.folder, KEYS, name), bytes)
    }
    // A member's key goes when they are removed. If the recovery key went too, files are being lost.
    if (!files.has(RECOVERY)) return
    for (const name of this.knownKeys)
      if (!files.has(name)) await rm(pathIn(this.folder, KEYS, name), { force: true })
    this.knownKeys = [...files.keys()]
  }

  /** Returns the names of the drafts that only the copy has. */
  private async copyDrafts() {
    const names = await namesIn(this.source, DRAFTS)
    for (const name of names) {
      const path = pathIn(this.folder, DRAFTS, name)
      const line = await readFile(pathIn(this.source, DRAFTS, name), 'latin1').catch(() => '')
      const copy = await readFile(path, 'latin1').catch(ifMissing(''))
      if (line !== copy && (await this.original.journal.seal.decrypt(line)))
        await writeAtomically(path, line)
    }
    return (await namesIn(this.folder, DRAFTS)).filter((name) => !names.includes(name))
  }
}

/** Copies the bytes up to `end` that `to` lacks, and returns how long it then is. */
export async function extendFile(from: string, to: string, end: number): Promise<number> {
  let position = (await look(to)).size
  if (position >= end) return position
  // Written by position, so that two instances copying at once write the same bytes.
  const copy = await open(to, constants.O_WRONLY | constants.O_CREAT)
  try {
    const chunks = createReadStream(from, { start: position, end: end - 1, highWaterMark: 1 << 20 })
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      for (let sent = 0; sent < chunk.length;)
        sent += (await copy.write(chunk, sent, chunk.length - sent, position + sent)).bytesWritten
      position += chunk.length
    }
    await copy.sync()
  } finally {
    await copy.close()
  }
  return position
}

import { readFile, rm } from 'node:fs/promises'
import { fingerprint } from '#core/lib/text/fingerprint'
import { ifMissing } from './disk/errors'
import { writeAtomically } from './disk/write'
import type { Draft } from './draft-versions'
import { DRAFTS, isPlaceholder, look, namesIn, pathIn } from './parts'
import type { Seal } from './seal'

export interface DraftFile {
  stamp: string
  /** For a damaged file, the draft as a backup last had it. */
  draft?: Draft
  fault?: 'damaged' | 'waiting'
}

export interface DraftOwner {
  member: string
  device: string
}

/** One member's files in `drafts/`, as last read or written. */
export class DraftFiles {
  readonly files = new Map<string, DraftFile>()
  /** The files removed on purpose, which a backup need not keep. */
  readonly removed = new Set<string>()

  constructor(
    private readonly workspace: string,
    private readonly seal: Seal,
    private readonly owner: DraftOwner,
  ) {}

  /** Reads the files that have changed, and returns their drafts. `copies` stand in for a bad one. */
  async readNew(copies: string[]): Promise<Draft[]> {
    const names = (await namesIn(this.workspace, DRAFTS)).filter((name) =>
      name.startsWith(`${this.owner.member}-`),
    )
    for (const name of this.files.keys()) if (!names.includes(name)) this.files.delete(name)
    const arrived: Draft[] = []
    for (const name of names) {
      const { stamp } = await look(this.pathOf(name))
      const known = this.files.get(name)
      if (known?.stamp === stamp && known.fault !== 'waiting') continue
      const file: DraftFile = { stamp, ...(await this.read(this.workspace, name)) }
      if (file.draft) arrived.push(file.draft)
      file.draft ??= known?.draft
      for (const copy of copies) file.draft ??= (await this.read(copy, name)).draft
      this.files.set(name, file)
    }
    return arrived
  }

  async write(writer: string, draft: Draft): Promise<void> {
    const name = this.nameOf(writer, draft.slot)
    await writeAtomically(this.pathOf(name), await this.seal.encrypt(draft))
    this.files.set(name, { stamp: (await look(this.pathOf(name))).stamp, draft })
    this.removed.delete(name)
  }

  /** Spares a file that has changed since it was read: it may hold newer text. */
  async removeWhere(test: (draft: Draft) => boolean): Promise<void> {
    for (const [name, { stamp, draft }] of this.files) {
      if (!draft || !test(draft)) continue
      if ((await look(this.pathOf(name))).stamp === stamp) {
        await rm(this.pathOf(name)).catch(ifMissing(undefined))
        this.removed.add(name)
      }
      this.files.delete(name)
    }
  }

  /** Writes into another workspace folder all that is held here. */
  async copyTo(workspace: string): Promise<void> {
    for (const [name, { draft }] of this.files)
      if (draft)
        await writeAtomically(pathIn(workspace, DRAFTS, name), await this.seal.encrypt(draft))
  }

  private async read(workspace: string, name: string): Promise<Omit<DraftFile, 'stamp'>> {
    const bytes = await readFile(pathIn(workspace, DRAFTS, name)).catch(() => undefined)
    if (!bytes || isPlaceholder(bytes)) return { fault: 'waiting' }
    const stored = (await this.seal.decrypt(bytes.toString('latin1'))) as Draft | undefined
    if (!stored) return { fault: 'damaged' }
    if (stored.lineage) return { draft: stored }
    // Version 0.1 stored no lineage, and named the file after the laptop.
    const { device } = this.owner
    const isOurs = name === this.nameOf(device, stored.slot)
    return {
      draft: {
        ...stored,
        device: isOurs ? device : undefined,
        lineage: { [fingerprint(stored)]: 1 },
      },
    }
  }

  private nameOf(writer: string, slot: string) {
    return `${this.owner.member}-${fingerprint([writer, slot]).slice(0, 24)}${DRAFTS.extension}`
  }

  private pathOf(name: string) {
    return pathIn(this.workspace, DRAFTS, name)
  }
}

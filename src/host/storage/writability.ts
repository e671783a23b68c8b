import { access, constants, rm, writeFile } from 'node:fs/promises'
import { diskPhrases } from '#core/io/disk.phrases'
import type { Ledger } from '#core/journal/ledger'
import { workspacePhrases as phrases } from '#core/journal/workspace.phrases'
import { message, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { explained } from './disk/errors'
import { unfinishedPathIn } from './disk/unfinished'
import { raiseFormat, readManifest } from './manifest'
import { DRAFTS, JOURNAL, pathIn } from './parts'
import { reasonOf } from './reason'

/** More than a draft of a long case needs. */
const PROBE_BYTES = 64 * 1024

/** Whether an open workspace's folder still takes writes. */
export class Writability {
  /** Why it does not. */
  trouble?: Message

  private isRaised = false

  constructor(
    private readonly folder: string,
    private readonly ledger: Ledger,
  ) {}

  /** Runs a write, and remembers its failure as a sentence about the workspace's folder. */
  async guard(write: () => Promise<void>): Promise<void> {
    if (this.trouble?.code === phrases.newerVersion.code) throw new Refusal(this.trouble)
    try {
      this.refuseNewerRecords()
      if (!this.isRaised) await raiseFormat(this.folder)
      this.isRaised = true
      await write()
    } catch (error) {
      const known = this.explain(error)
      if (known instanceof Refusal) this.trouble = known.reason
      throw known
    }
  }

  /** Notices trouble before a write does, and its end. It writes only while there is some. */
  async check(): Promise<void> {
    try {
      this.refuseNewerRecords()
      await this.checkManifest()
      for (const part of [JOURNAL, DRAFTS]) await access(pathIn(this.folder, part), constants.W_OK)
      if (this.trouble) await this.probe()
      this.trouble = undefined
    } catch (error) {
      this.trouble = reasonOf(this.explain(error))
    }
  }

  /** They may arrive before the manifest that announces them. */
  private refuseNewerRecords() {
    if (this.ledger.hasNewer) throw new Refusal(phrases.newerVersion, { folder: this.folder })
  }

  /** A sync program may bring the manifest of a newer version while this one has it open. */
  private async checkManifest() {
    await readManifest(this.folder).catch((error: unknown) => {
      const code = error instanceof Refusal && error.code
      if (code === phrases.newerVersion.code) throw error
      if (code === phrases.vanished.code)
        throw new Refusal(message(diskPhrases.missing, { path: this.folder }))
    })
  }

  private async probe() {
    const path = unfinishedPathIn(pathIn(this.folder, DRAFTS))
    try {
      await writeFile(path, Buffer.alloc(PROBE_BYTES), { flush: true })
    } finally {
      await rm(path, { force: true }).catch(() => undefined)
    }
  }

  private explain(error: unknown) {
    return explained(Object.assign(error as Error, { path: this.folder }))
  }
}

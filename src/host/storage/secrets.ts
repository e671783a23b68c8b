import { mkdir, readFile, rm } from 'node:fs/promises'
import { MODEL_KEY, secretIn, spentKeys, withoutSecret } from '#core/features/judges/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord } from '#core/journal/record'
import { ifMissing } from './disk/errors'
import { writeAtomically } from './disk/write'
import { namesIn, pathIn, type Part } from './parts'
import { scrub } from './scrubbing'
import type { Seal } from './seal'
import { serial } from './serial'

const SECRETS: Part = { name: 'secrets', extension: '.secret' }

/**
 * API keys. A journal never forgets, so a key's record is stored without it, and the key is a
 * sealed file, named after that record, which no backup takes.
 */
export class Secrets {
  /** By the id of their record. */
  private readonly known = new Map<string, string>()
  /** The records that were read with their secret in them, as Osmark 0.1.0 stored it. */
  private readonly inJournal = new Set<string>()
  private readonly inTurn = serial()

  constructor(
    private readonly workspace: string,
    private readonly seal: Seal,
    private readonly ledger: Ledger,
  ) {}

  of(name: string): string | undefined {
    if (!this.ledger.get(MODEL_KEY, name)) return undefined
    const heads = this.ledger.heads(MODEL_KEY, name)
    return heads.map(({ id }) => this.known.get(id)).findLast(Boolean)
  }

  /** Keeps a record's secret, and gives the record without it. */
  take(record: JournalRecord, { isStored }: { isStored: boolean }): JournalRecord {
    const secret = secretIn(record)
    if (!secret) return record
    this.known.set(record.id, secret)
    if (isStored) this.inJournal.add(record.id)
    return withoutSecret(record)
  }

  /**
   * Reads and writes the files of the keys in use, and deletes the others. `everywhere` searches
   * the journal and its `copies` for them even if none was seen there.
   */
  settle(copies: string[], { everywhere = false } = {}): Promise<void> {
    return this.inTurn(async () => {
      if (this.ledger.countOf(MODEL_KEY) === 0) return
      const spent = spentKeys(this.ledger)
      const names = await namesIn(this.workspace, SECRETS).catch(ifMissing<string[]>([]))
      // A sync program's conflict copy begins with the same id.
      const filesOf = (id: string) => names.filter((name) => name.startsWith(id))
      for (const [name] of this.ledger.all(MODEL_KEY))
        for (const { id } of this.ledger.heads(MODEL_KEY, name)) await this.level(id, filesOf(id))
      for (const id of spent) {
        this.known.delete(id)
        for (const name of filesOf(id)) await rm(this.pathOf(name), { force: true })
      }
      if (!everywhere && !spent.some((id) => this.inJournal.has(id))) return
      for (const folder of [this.workspace, ...copies]) await scrub(folder, this.seal, spent)
      for (const id of spent) this.inJournal.delete(id)
    })
  }

  private async level(id: string, [file]: string[]) {
    const secret = this.known.get(id)
    if (file && !secret) {
      const line = await readFile(this.pathOf(file), 'latin1').catch(() => '')
      const stored = await this.seal.decrypt(line)
      if (typeof stored === 'string') this.known.set(id, stored)
    } else if (secret && !file) {
      await mkdir(this.pathOf()).catch(() => undefined)
      await writeAtomically(this.pathOf(id + SECRETS.extension), await this.seal.encrypt(secret))
    }
  }

  private pathOf(name?: string) {
    return pathIn(this.workspace, SECRETS, name)
  }
}

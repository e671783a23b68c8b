import { randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import type { JournalRecord } from '#core/journal/record'
import { makeFolder } from './disk/names'
import { writeAtomically } from './disk/write'
import { whileFilling } from './heap'
import type { Journal } from './journal'
import { FORMAT } from './manifest'
import { namesIn, pathIn, type Part } from './parts'
import type { Seal } from './seal'
import { readSnapshot } from './snapshot'

const SNAPSHOTS: Part = { name: 'snapshots', extension: '.snapshot' }
/** Fewer records are read from the journal in two or three seconds. */
export const WORTH_SHARING = 20_000
/** Every laptop downloads each new one, so it is replaced only once it lacks this share. */
const MOST_LACKING = 0.1

/**
 * A copy of some laptop's snapshot in the workspace itself, for a laptop that has none yet. Only
 * one under the present key is read: whoever was shut out could otherwise hide records from it.
 */
export class SharedSnapshot {
  private unfit?: string

  constructor(private readonly journal: Journal) {}

  async read(): Promise<JournalRecord[]> {
    const seal = this.journal.seal.presentOnly()
    const { name } = (await this.fullest(seal)) ?? {}
    const records = name
      ? await whileFilling(() => readSnapshot(this.pathOf(name), this.journal, seal))
      : []
    if (records.length === 0) this.unfit = name
    return records
  }

  async isBehind(records: number): Promise<boolean> {
    if (records < WORTH_SHARING) return false
    const { count = 0 } = (await this.fullest(this.journal.seal)) ?? {}
    return count <= records * (1 - MOST_LACKING)
  }

  /** Each has a name of its own, so two laptops never write one file. */
  async replaceWith(file: string, seal: Seal, records: number): Promise<void> {
    const earlier = await this.names()
    await makeFolder(this.pathOf(''))
    const name = `${prefixOf(seal)}${records}.${randomUUID()}${SNAPSHOTS.extension}`
    await writeAtomically(this.pathOf(name), createReadStream(file))
    for (const old of earlier) await rm(this.pathOf(old), { force: true })
  }

  private async fullest(seal: Seal) {
    const prefix = prefixOf(seal)
    return (await this.names())
      .filter((name) => name.startsWith(prefix) && name !== this.unfit)
      .map((name) => ({ name, count: parseInt(name.slice(prefix.length)) || 0 }))
      .sort((a, b) => b.count - a.count)[0]
  }

  private names() {
    return namesIn(this.journal.workspace, SNAPSHOTS).catch(() => [])
  }

  private pathOf(name: string) {
    return pathIn(this.journal.workspace, SNAPSHOTS, name)
  }
}

/** Its records are in the shape of the Osmark that wrote it, which the format names. */
const prefixOf = ({ name }: Seal) => `${FORMAT}.${name}.`

import { Dexie, type EntityTable } from 'dexie'
import { inSlices } from '#core/lib/slices'
import type { IndexUpdate, StampedRow } from '#host/contract/index-feed'
import { packCase, unpackCase, type PackedCase } from './packed-sheet'

type Cover = Omit<IndexUpdate, 'changed'>
export type StoredIndex = Cover & { rows: StampedRow[] }

/** Rows that another build stored may have another shape. This file's name changes with each. */
const BUILD = import.meta.url

/** It lets the page be drawn first. Unlike a timer, it is not held back in a hidden window. */
const lowTurn = () => scheduler.postTask(() => undefined, { priority: 'background' })

/** One member's index of one workspace. It is only a copy, so failing to keep it is no fault. */
export class IndexDatabase {
  private readonly database: Dexie & {
    rows: EntityTable<Omit<StampedRow, 'sheet'> & { sheet: PackedCase }, 'key'>
    covers: EntityTable<Cover & { build: string }, 'build'>
  }

  constructor(seat: string) {
    this.database = new Dexie(`osmark ${seat}`) as typeof this.database
    // A row per case, with its sheet packed: many small rows or objects are far slower to write.
    this.database.version(2).stores({ cases: null, rows: 'key', covers: 'build' })
  }

  /** Undefined unless it is whole. */
  read(): Promise<StoredIndex | undefined> {
    const { rows, covers } = this.database
    return this.database
      .transaction('r', rows, covers, async () => {
        const cover = await covers.get(BUILD)
        if (!cover) return undefined
        const stored = (await rows.bulkGet(cover.keys)).filter((row) => !!row)
        if (stored.length < cover.keys.length) return undefined
        return {
          ...cover,
          rows: stored.map((row) => ({ ...row, sheet: unpackCase(row.sheet) })),
        }
      })
      .catch(() => undefined)
  }

  /** `from` is the mark that the update starts at. If another window has moved on, all is written. */
  async write(
    { rows: all, ...cover }: StoredIndex,
    changed: StampedRow[],
    from?: string,
  ): Promise<void> {
    const { rows, covers } = this.database
    const keys = new Set(cover.keys)
    // Packing a whole index takes half a second, and a transaction cannot pause.
    await inSlices(changed, (row) => packCase(row.sheet), lowTurn).catch(() => undefined)
    return this.database
      .transaction('rw', rows, covers, async () => {
        const follows = from !== undefined && (await covers.get(BUILD))?.mark === from
        const held = await rows.toCollection().primaryKeys()
        await rows.bulkDelete(held.filter((key) => !keys.has(key)))
        await rows.bulkPut(
          (follows ? changed : all).map((row) => ({ ...row, sheet: packCase(row.sheet) })),
        )
        await covers.clear()
        await covers.put({ ...cover, build: BUILD })
      })
      .catch(() => undefined)
  }

  close(): void {
    this.database.close()
  }
}

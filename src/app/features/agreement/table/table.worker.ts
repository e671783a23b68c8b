import { expose } from 'comlink'
import { readSheets } from '#core/features/agreement/table/cells'
import { entriesOf } from '#core/features/agreement/table/entries'
import { guessMapping, type TableMapping } from '#core/features/agreement/table/mapping'
import { readRatingTable } from '#core/features/agreement/table/read'
import { scalesSeen, type Scales } from '#core/features/agreement/table/scale'
import type { TableSheet } from '#core/lib/formats/sheets'
import { Refusal } from '#core/lib/text/problem'

/** Enough to choose the row of headings, and to see a few rows under it. */
const TOP_ROWS = 40

let sheets: TableSheet[] = []
const cellsOf = (sheet: number) => sheets[sheet]?.cells ?? []

const api = {
  /** A refusal comes back as a value: thrown, it would lose its translations on the way. */
  async open(file: File) {
    try {
      sheets = await readSheets(new Uint8Array(await file.arrayBuffer()), file.name)
    } catch (error) {
      if (error instanceof Refusal) return error.reason
      throw error
    }
    return sheets.map(({ name, cells }) => ({
      name,
      top: cells.slice(0, TOP_ROWS),
      guess: guessMapping(cells),
    }))
  },
  describe(sheet: number, mapping: TableMapping) {
    const entries = entriesOf(cellsOf(sheet), mapping)
    return {
      raters: [...new Set(entries.map(({ rater }) => rater))].filter(Boolean),
      scales: scalesSeen(entries),
    }
  },
  read: (sheet: number, mapping: TableMapping, scales: Scales, name: string) =>
    readRatingTable(cellsOf(sheet), mapping, scales, name),
}

export type TableWorker = typeof api
expose(api)

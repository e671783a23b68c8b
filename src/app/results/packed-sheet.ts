import type { ScoreSheet, SheetCase } from '#core/scoring/sheet'
import { sheetJson } from '#app/index/sheet-json'

/** A sheet on its way to a worker. Copying its objects there would freeze the window. */
export type PackedSheet = Omit<ScoreSheet, 'cases'> & { cases: string[] }

export function packSheet(sheet: ScoreSheet): PackedSheet {
  return { ...sheet, cases: sheet.cases.map(sheetJson) }
}

export function unpackSheet(packed: PackedSheet): ScoreSheet {
  return { ...packed, cases: packed.cases.map((json) => JSON.parse(json) as SheetCase) }
}

import { oncePerObject } from '#core/lib/collections'
import type { ScoreSheet, SheetCase } from '#core/scoring/sheet'

/** A sheet on its way to a worker, each case as JSON: copying an object for each rating stalls the window. */
export type PackedSheet = Omit<ScoreSheet, 'cases'> & { cases: string[] }

const packCase = oncePerObject((entry: SheetCase) => JSON.stringify(entry))

/** JSON writes a missing score, NaN, as null, which would add up as 0. A sheet has no other null. */
const revive = (_: string, value: unknown) => value ?? NaN
const unpackCase = (text: string) =>
  JSON.parse(text, text.includes('null') ? revive : undefined) as SheetCase

export function packSheet(sheet: ScoreSheet): PackedSheet {
  return { ...sheet, cases: sheet.cases.map(packCase) }
}

export function unpackSheet(packed: PackedSheet): ScoreSheet {
  return { ...packed, cases: packed.cases.map(unpackCase) }
}

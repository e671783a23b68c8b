import type { ScoreSheet, SheetCase } from '#core/scoring/sheet'

/** A sheet on its way to a worker, each case as JSON: copying an object for each rating stalls the window. */
export type PackedSheet = Omit<ScoreSheet, 'cases'> & { cases: string[] }

/** The index stores the same text, so it is seldom made on the way to a figure. */
const texts = new WeakMap<SheetCase, string>()

/** JSON writes a missing score, NaN, as null, which would add up as 0. A sheet has no other null. */
const revive = (_: string, value: unknown) => value ?? NaN
const parse = (text: string) =>
  JSON.parse(text, text.includes('null') ? revive : undefined) as SheetCase

export function packCase(entry: SheetCase): string {
  if (!texts.has(entry)) texts.set(entry, JSON.stringify(entry))
  return texts.get(entry) as string
}

export function unpackCase(text: string): SheetCase {
  const entry = parse(text)
  texts.set(entry, text)
  return entry
}

export function packSheet(sheet: ScoreSheet): PackedSheet {
  return { ...sheet, cases: sheet.cases.map(packCase) }
}

export function unpackSheet(packed: PackedSheet): ScoreSheet {
  return { ...packed, cases: packed.cases.map(parse) }
}

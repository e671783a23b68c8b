import type { SheetCase } from '#core/scoring/sheet'

const texts = new WeakMap<SheetCase, string>()

/** A case's sheet as JSON, which goes into the database far faster than its objects. */
export function sheetJson(sheet: SheetCase): string {
  if (!texts.has(sheet)) texts.set(sheet, JSON.stringify(sheet))
  return texts.get(sheet) as string
}

export function sheetFromJson(json: string): SheetCase {
  const sheet = JSON.parse(json) as SheetCase
  texts.set(sheet, json)
  return sheet
}

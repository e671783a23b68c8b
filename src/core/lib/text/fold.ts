/**
 * Text as it is compared: without case, accents, invisible characters or extra spaces, and with
 * plain letters and digits for `ª`, `³` and their like.
 */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? []
}

/** A heading or column name as a key: `Plant  Context:` gives `plant_context`. */
export const foldToKey = (text: string): string => wordsOf(text).join('_')

/** A field's or a choice's name, down to letters and digits: `Case ID` and `caseId` are one. */
export const foldName = (text: string): string => wordsOf(text).join('')

/**
 * An id without case, accents or spacing: `GPT 5` and `gpt-5` are one. Signs that tell models
 * apart stay, so `gpt-4-1` is not `gpt-41`, nor `command-r+` `command-r`, nor -1 1.
 */
export function foldId(text: string): string {
  return fold(text).replace(/[ _\p{Pd}]+/gu, (gap, at: number, id: string) =>
    /\d/.test(id[at - 1] ?? '0') && /\d/.test(id[at + gap.length] ?? '') ? '-' : '',
  )
}

/** Orders by code unit, so that outputs do not depend on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

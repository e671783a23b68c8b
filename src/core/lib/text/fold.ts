/** Text without case, accents or extra spaces, for comparing what people typed. */
export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replace(/\s+/g, ' ').trim()
}

/** A heading or column name as a key: `Plant  Context:` gives `plant_context`. */
export function foldToKey(text: string): string {
  return fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '')
}

/** Orders by code unit, so that outputs do not depend on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0
}

/** A field's or a choice's name, down to letters and digits: `Case ID` and `caseId` are one. */
export function foldName(text: string): string {
  return fold(text.normalize('NFKC')).replace(/[^\p{L}\p{N}]+/gu, '')
}

/**
 * An id without case, accents or spacing: `GPT 5` and `gpt-5` are one. Signs that tell models
 * apart stay, so `gpt-4-1` is not `gpt-41`, nor `command-r+` `command-r`, nor -1 1.
 */
export function foldId(text: string): string {
  return fold(text.normalize('NFKC').replace(/\p{Cf}/gu, '')).replace(
    /[ _\p{Pd}]+/gu,
    (gap, at: number, id: string) =>
      /\d/.test(id[at - 1] ?? '0') && /\d/.test(id[at + gap.length] ?? '') ? '-' : '',
  )
}

// As an xlsx stores them, and as Excel in Spanish writes them to a CSV.
const ERROR =
  /^#[¡¿]?(REF!|DIV\/0!|VAL(UE|OR)!|NUM!|NUL[LO]!|(NAME|NOMBRE)\?|N\/[AD]|SPILL!|DESBORDAMIENTO!|CALC!)$/
const FORMULA = /^=($|\$?[A-Z]+\$?\d|[A-Z_][\w.]*[(!]|['(])/

/** Whether a spreadsheet left an error, or a formula with no result, where a value should be. */
export function isCellError(text: string): boolean {
  return ERROR.test(text) || FORMULA.test(text)
}

/** `E16`, for a row and a column that count from 0. */
export function cellName(row: number, column: number): string {
  let letters = ''
  for (let left = column; left >= 0; left = Math.floor(left / 26) - 1)
    letters = String.fromCharCode(65 + (left % 26)) + letters
  return `${letters}${row + 1}`
}

import { MONTH, YEAR_DIGITS as YEAR } from './date-spellings'

const PADDED = String.raw`\d\d[-/.]\d\d[-/.]${YEAR}|${YEAR}[-/.]\d\d[-/.]\d\d`
/** Day, month and year: no run of readings looks like these. */
const WHOLE = new RegExp(
  String.raw`(?<![\w/]|\d\.)(?:(?<padded>${PADDED})|\d\d?[-/.]\d\d?[-/.]${YEAR}|${YEAR}[-/.]\d\d?[-/.]\d\d?|\d\d[-/.]\d\d[-/.]\d\d|\d\d?(?:[-/ ]| de )?${MONTH}\.?(?:[-/ ]| de )?(?:${YEAR}|\d\d))(?!\d)`,
  'gi',
)
/** These could also be the middle of `3,2/3/10,5`, so they count only as a field of a log. */
const SHORT = new RegExp(
  String.raw`(?<=^|,)(?:\d\d?/\d\d?|\d\d?(?<mark>[-/.])\d\d?\k<mark>\d\d|20\d{6}(?:t?\d{4,6})?|\d\d?[-/]${YEAR}|${YEAR}[-/]\d\d|\d\d?[-/ ]${MONTH}|${MONTH}[-/ ]\d{2,4})(?=$|,|[ t]\d\d?:\d\d)`,
  'gi',
)

/**
 * The text with a semicolon for each comma or space that parts a date from a number, so that
 * neither `14/03/2024,61.2` nor `14/03/2024 410 m3/h` is read as one number. Offsets hold.
 */
export function withDatesApart(text: string): string {
  const lines = text.split('\n')
  const widths = lines.map((line) => line.split(',').length)
  return lines
    .map((line, at) => {
      const marks: number[] = []
      const markCommas = (start: number, end: number) => {
        if (/^\d,$/.test(line.slice(Math.max(0, start - 2), start))) marks.push(start - 1)
        if (/^,\d/.test(line.slice(end, end + 2))) marks.push(end)
      }
      for (const { index, 0: date, groups } of line.matchAll(WHOLE)) {
        const end = index + date.length
        markCommas(index, end)
        // "5/10/2000 ppm" may be three doses.
        if (line[end] === ' ' && (groups?.padded || /\d/.test(line[end + 1] ?? ''))) marks.push(end)
      }
      if (line.includes(',') && !/[|;\t]/.test(line)) {
        const isInLog = [at - 1, at + 1].some((near) => widths[near] === widths[at])
        for (const { index, 0: date } of line.matchAll(SHORT))
          if (isInLog || index === 0) markCommas(index, index + date.length)
      }
      if (!marks.length) return line
      const characters = line.split('')
      for (const mark of marks) characters[mark] = ';'
      return characters.join('')
    })
    .join('\n')
}

import { Refusal } from '#core/lib/text/problem'
import { limitPhrases as phrases } from './files.phrases'

export const MEGABYTE = 2 ** 20

/** What Osmark refuses to read. docs/limits.md states each, and a test holds the two together. */
export const LIMITS = {
  fileBytes: 64 * MEGABYTE,
  /** A file of responses, each of some 4 kB. As CSV, more would take over 1 GB to read. */
  responsesBytes: 120 * MEGABYTE,
  /** Each row with an error takes 2.5 kB to tell. */
  responseRows: 100_000,
  yamlBytes: 1 * MEGABYTE,
  packetBytes: 128 * MEGABYTE,
  packetContentBytes: 128 * MEGABYTE,
  /** In one folder or zip. */
  files: 500_000,
  folderDepth: 8,
  /** Of a zip, a release or a private archive. */
  unpackedBytes: 2048 * MEGABYTE,
  /** How many times its own size a zip may unpack to, once past `fileBytes`. */
  unpackingRatio: 100,
  /** The XML of an xlsx that holds ratings, responses or a glossary. */
  workbookBytes: 256 * MEGABYTE,
  /** The text or XML of a report that a case is started from. */
  reportBytes: 16 * MEGABYTE,
  rows: 1_000_000,
  cells: 10_000_000,
  /** Of a rating table. A million take just over 1 GB. */
  ratings: 750_000,
  /** Of a table of responses, where each is offered for mapping. */
  columns: 500,
  /** Of a JSONL file, before the rest is given up. */
  badLines: 1000,
  /** Of JSON, YAML, HTML and XML. */
  nesting: 100,
  jsonValues: 2_000_000,
  yamlAliases: 100,
  pastedBytes: 4 * MEGABYTE,
  /** Of a table that is pasted or taken from a report: each cell becomes a field on the screen. */
  gridCells: 20_000,
  /** Of a report, hidden ones too. They are counted before it is parsed, which takes far more memory. */
  reportCells: 100_000,
  glossaryNames: 10_000,
  /** A plant's log. A year of minute readings takes 40 to 90 MB as CSV. */
  logBytes: 100 * MEGABYTE,
  /** Its XML, which is read piece by piece. */
  logWorkbookBytes: 400 * MEGABYTE,
  /** Counted after trains, stages and tags are set side by side. */
  logColumns: 1000,
  /** Of a PDF that a case is started from. */
  pdfPages: 200,
  /** Of a case's evidence, compressed: one file, all of a case's, and what one packet takes. */
  evidenceBytes: 24 * MEGABYTE,
  caseEvidenceBytes: 48 * MEGABYTE,
  packetEvidenceBytes: 24 * MEGABYTE,
}

export function ensureSize(bytes: number, limit = LIMITS.fileBytes): void {
  if (bytes > limit) throw new Refusal(phrases.tooLarge, { megabytes: Math.ceil(limit / MEGABYTE) })
}

/** Call it before parsing: a few megabytes of brackets would take all the stack or the memory. */
export function ensureJsonFits(text: string): void {
  const isSmall = text.length <= LIMITS.jsonValues
  if (isSmall && countOf('{[', text, LIMITS.nesting) <= LIMITS.nesting) return
  let [depth, values] = [0, 0]
  for (let at = 0; at < text.length; at++) {
    const character = text[at]
    if (character === '"') at = endOfString(text, at)
    else if (character === '/') at = endOfComment(text, at)
    else if (character === '}' || character === ']') depth = Math.max(0, depth - 1)
    else if (character === '{' || character === '[' || character === ',') {
      if (character !== ',' && ++depth > LIMITS.nesting) throw tooDeep()
      if (++values > LIMITS.jsonValues)
        throw new Refusal(phrases.tooManyValues, { limit: LIMITS.jsonValues })
    }
  }
}

function endOfString(text: string, start: number) {
  let at = start + 1
  // A line end closes it too, as it does for the lenient parser.
  while (at < text.length && text[at] !== '"' && text[at] !== '\n') at += text[at] === '\\' ? 2 : 1
  return at
}

function endOfComment(text: string, start: number) {
  const closing = text[start + 1] === '/' ? '\n' : text[start + 1] === '*' ? '*/' : undefined
  if (!closing) return start
  const end = text.indexOf(closing, start + 2)
  return end < 0 ? text.length : end + closing.length - 1
}

/** For a value already parsed. It also stops a YAML alias that contains itself. */
export function ensureShallow(value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return
  if (depth > LIMITS.nesting) throw tooDeep()
  for (const inner of Object.values(value)) ensureShallow(inner, depth + 1)
}

export function tooDeep(): Refusal {
  return new Refusal(phrases.tooDeep, { limit: LIMITS.nesting })
}

/** Call it before parsing delimited text. It counts marks inside quotes too, so it errs by excess. */
export function ensureDelimitedFits(text: string, delimiter: string): void {
  const rows = Math.max(countOf('\n', text, LIMITS.rows), countOf('\r', text, LIMITS.rows))
  ensureTableFits(rows, rows + countOf(delimiter, text, LIMITS.cells))
}

export function ensureTableFits(rows: number, cells: number): void {
  if (rows > LIMITS.rows || cells > LIMITS.cells)
    throw new Refusal(phrases.tableTooLarge, { rows: LIMITS.rows, cells: LIMITS.cells })
}

export function ensureGridFits(rows: number, columns: number): void {
  if (rows * columns > LIMITS.gridCells) throw gridTooLarge()
}

/** Call what it returns for each cell that a first pass meets. It throws at the one too many. */
export function cellCounter(limit = LIMITS.gridCells): () => void {
  let count = 0
  return () => {
    if (++count > limit) throw gridTooLarge()
  }
}

function gridTooLarge() {
  return new Refusal(phrases.gridTooLarge, { limit: LIMITS.gridCells })
}

/** Stops counting once past `enough`. */
function countOf(characters: string, text: string, enough: number) {
  let count = 0
  for (const character of characters)
    for (let at = -1; count <= enough && (at = text.indexOf(character, at + 1)) >= 0;) count++
  return count
}

import { sumOf } from '#core/lib/collections'
import { filePhrases, limitPhrases } from '#core/lib/formats/files.phrases'
import { cellCounter, ensureGridFits, ensureSize, LIMITS } from '#core/lib/formats/limits'
import { officeParts, repacked } from '#core/lib/formats/office'
import { tryCells } from '#core/lib/formats/table'
import { isZip } from '#core/lib/formats/zip-reader'
import { cleanText } from '#core/lib/text/decode'
import type { Language } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import type { Block } from './blocks'
import { blocksOfHtml } from './html-blocks'
import { intakePhrases as phrases } from './intake.phrases'
import { blocksOfSheet } from './sheet-blocks'
import { blocksOfText } from './text-blocks'

export const REPORT_EXTENSIONS = ['docx', 'xlsx', 'pdf', 'md', 'markdown', 'txt', 'csv', 'tsv']

const startsWith = (bytes: Uint8Array, signature: string) =>
  [...signature].every((character, at) => bytes[at] === character.charCodeAt(0))

/** Goes by what the file holds, not by its extension. `language` spells a spreadsheet's numbers. */
export async function readReport(
  name: string,
  bytes: Uint8Array,
  language: Language,
): Promise<Block[]> {
  ensureSize(bytes.length)
  refuseOldOffice(name, bytes)
  const blocks = isZip(bytes)
    ? await readOffice(name, bytes, language)
    : startsWith(bytes, '%PDF')
      ? blocksOfText(await (await import('./pdf')).textOfPdf(name, bytes))
      : readText(name, bytes)
  const filled = blocks.filter((block) => (block.kind === 'table' ? block.grid.length : block.text))
  if (!filled.length) throw new Refusal(phrases.empty, { name })
  const tables = filled.flatMap((block) => (block.kind === 'table' ? [block.grid] : []))
  ensureGridFits(
    sumOf(tables, (grid) => grid.flat().length),
    1,
  )
  return filled
}

export function refuseOldOffice(name: string, bytes: Uint8Array): void {
  if (startsWith(bytes, '\xd0\xcf\x11\xe0')) throw new Refusal(phrases.oldOrLocked, { name })
}

export function isPlainText(text: string): boolean {
  return !/^(%PDF|\{\\rtf)/.test(text) && !/[^\P{Cc}\s]/u.test(text.slice(0, 2000))
}

/** The blocks of a Word file. */
export function readWord(name: string, bytes: Uint8Array): Promise<Block[]> {
  return readOffice(name, bytes, 'en')
}

function readText(name: string, bytes: Uint8Array): Block[] {
  ensureSize(bytes.length, LIMITS.reportBytes)
  const text = cleanText(bytes)
  if (!isPlainText(text)) throw new Refusal(phrases.notAReport, { name })
  const isDelimited = /\.[ct]sv$/i.test(name)
  const [cell, count] = [
    isDelimited ? /[^\t;,\n]+/g : /[^\t|\n]+/g,
    cellCounter(LIMITS.reportCells),
  ]
  while (cell.test(text)) count()
  if (!isDelimited) return blocksOfText(text)
  const { cells, fault } = tryCells(text)
  if (fault) throw new Refusal(filePhrases.named, { name, reason: fault.reason })
  return blocksOfSheet(cells)
}

/** Word's cells would all be shown. A workbook's values may be hidden, so it may have more. */
function officeCellCounter() {
  const [inWord, inExcel] = [cellCounter(), cellCounter(LIMITS.reportCells)]
  return (tag: string) => {
    if (tag === 'tc') inWord()
    else if (tag === 'v' || tag === 'is') inExcel()
  }
}

async function readOffice(name: string, bytes: Uint8Array, language: Language): Promise<Block[]> {
  try {
    const files = officeParts(bytes, name, LIMITS.reportBytes, officeCellCounter())
    if (files.has('xl/workbook.xml')) {
      const { sheetsOf } = await import('./workbook')
      return sheetsOf(files, language).flatMap(({ name: text, grid }): Block[] => {
        const blocks = blocksOfSheet(grid)
        return blocks.length ? [{ kind: 'heading', text }, ...blocks] : []
      })
    }
    if ([...files.keys()].some((path) => path.startsWith('word/')))
      return blocksOfHtml(await htmlOfDocx(repacked(files)))
  } catch (error) {
    if (isPastLimit(error)) throw error
    throw new Refusal(phrases.damaged, { name })
  }
  throw new Refusal(phrases.notAReport, { name })
}

export function isPastLimit(error: unknown): boolean {
  return (
    error instanceof Refusal && Object.values(limitPhrases).some(({ code }) => code === error.code)
  )
}

/** Comments, deleted revisions, page headers and pictures stay behind. */
async function htmlOfDocx(arrayBuffer: ArrayBuffer) {
  const { default: mammoth } = await import('mammoth')
  // Its Node build reads the first of these, and its browser build the second.
  const input = { buffer: new Uint8Array(arrayBuffer), arrayBuffer }
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: ["p[style-name='Title'] => h1:fresh"],
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
  })
  return value
}

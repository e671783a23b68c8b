import { decodeText } from '#core/lib/text/decode'
import { Refusal } from '#core/lib/text/problem'
import type { GlossaryEntry } from '#core/model/privacy.schema'
import { anonymizePhrases as phrases } from './anonymize.phrases'
import type { Finding, Scanner } from './finding'

export type FileFinding = Pick<Finding, 'kind' | 'text' | 'start' | 'end' | 'replacement'> & {
  line: number
}

/** Offsets are those of the file's text as it was saved, line ends included. */
export function scanFile(
  scanner: Scanner,
  name: string,
  bytes: Uint8Array,
  glossary?: GlossaryEntry[],
): FileFinding[] {
  const source = decodeText(bytes).replace(/\r(?!\n)/g, '\n')
  // Packed text would scan as clean, which is worse than no answer.
  if (source.includes('\0') || /^(?:%PDF|\{\\rtf)/.test(source)) throw new Refusal(phrases.notText)
  const text = /\.jsonl?$/i.test(name) ? withoutEscapes(source) : source
  let [line, counted] = [1, 0]
  return scanner({ text }, { glossary }).open.map(({ kind, start, end, replacement }) => {
    line += source.slice(counted, start).split('\n').length - 1
    counted = start
    return { kind, text: source.slice(start, end), start, end, replacement, line }
  })
}

/** JSON's escapes as what they mean, padded with invisible characters so that offsets hold. */
function withoutEscapes(json: string) {
  return json.replace(/\\(?:u[\da-fA-F]{4}|["\\/nrt])/g, (escape) =>
    (JSON.parse(`"${escape}"`) as string).padEnd(escape.length, '\u200b'),
  )
}

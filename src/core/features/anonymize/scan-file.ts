import { decodeText } from '#core/lib/text/decode'
import { Refusal } from '#core/lib/text/problem'
import { anonymizePhrases as phrases } from './anonymize.phrases'
import { byWord } from './doubts'
import type { Finding, Scanner, ScanOptions } from './finding'

export interface FileFinding extends Pick<Finding, 'text' | 'start' | 'end' | 'replacement'> {
  kind: Finding['kind'] | 'doubtful'
  line: number
  /** A doubtful word is given once, with every place where it stands. */
  mentions?: Pick<Finding, 'start' | 'end'>[]
}

/** Offsets are those of the file's text as it was saved, line ends included. */
export function scanFile(
  scanner: Scanner,
  name: string,
  bytes: Uint8Array,
  options: ScanOptions,
): FileFinding[] {
  const source = decodeText(bytes).replace(/\r(?!\n)/g, '\n')
  // Packed text would scan as clean, which is worse than no answer.
  if (source.includes('\0') || /^(?:%PDF|\{\\rtf)/.test(source)) throw new Refusal(phrases.notText)
  const text = /\.jsonl?$/i.test(name) ? withoutEscapes(source) : source
  const { open, doubtful } = scanner({ text }, options)
  const words = byWord(doubtful).map((all) => ({
    ...all[0],
    kind: 'doubtful' as const,
    // Nothing is proposed, so a script that applies every replacement leaves the word alone.
    replacement: source.slice(all[0].start, all[0].end),
    mentions: all.map(({ start, end }) => ({ start, end })),
  }))
  const found: Omit<FileFinding, 'line'>[] = [...open, ...words].sort((a, b) => a.start - b.start)
  let [line, counted] = [1, 0]
  return found.map(({ kind, start, end, replacement, mentions }) => {
    line += source.slice(counted, start).split('\n').length - 1
    counted = start
    return {
      kind,
      text: source.slice(start, end),
      start,
      end,
      replacement,
      line,
      ...(mentions && { mentions }),
    }
  })
}

/** JSON's escapes as what they mean, padded with invisible characters so that offsets hold. */
function withoutEscapes(json: string) {
  return json.replace(/\\(?:u[\da-fA-F]{4}|["\\/nrt])/g, (escape) =>
    (JSON.parse(`"${escape}"`) as string).padEnd(escape.length, '\u200b'),
  )
}

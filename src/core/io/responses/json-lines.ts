import { createScanner } from 'jsonc-parser'
import { ensureTableFits, LIMITS, MEGABYTE } from '#core/lib/formats/limits'
import { atLine, parseJson } from '#core/lib/formats/structured'
import { cleanText } from '#core/lib/text/decode'
import { message, type Message } from '#core/lib/text/message'
import { Refusal } from '#core/lib/text/problem'
import { responsePhrases as phrases } from './responses.phrases'

const STARTS_AS_JSON = /^(?:(?:#|\/\/|```).*[\r\n]|\s)*(?:\[\s*)?\{/
const NO_OBJECT = /^(```\w*|\[|\]|#.*|\/\/.*|)$/
const LINE_FEED = 10

/** Goes by the opening's ASCII, which every encoding spells alike but for a BOM and zeros. */
export function startsAsJson(bytes: Uint8Array): boolean {
  const ascii = bytes.subarray(0, 8192).filter((byte) => byte > 0 && byte < 128)
  return STARTS_AS_JSON.test(String.fromCharCode(...ascii))
}

/** One object on each line, or else the whole file as one object or a list of them. */
export function* objectsIn(
  bytes: Uint8Array,
): Generator<{ place: Message; value?: unknown; reason?: Message }> {
  ensureFewLines(bytes)
  if (!hasObjectOnOneLine(bytes)) {
    for (const [at, value] of [parseJson(withNulls(cleanText(bytes)))].flat().entries())
      yield { place: message(phrases.entry, { entry: at + 1 }), value }
    return
  }
  let number = 0
  for (const line of linesIn(bytes)) {
    const place = atLine(++number)
    if (NO_OBJECT.test(line.trim())) continue
    try {
      yield { place, value: parseJson(withNulls(line.trim().replace(/,$/, ''))) }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      yield { place, reason: error.reason }
    }
  }
}

/** Python writes a missing number as `NaN`, which JSON lacks. Inside a string it stays. */
function withNulls(json: string) {
  if (!/NaN|Infinity/.test(json)) return json
  const scanner = createScanner(json)
  let [result, copied] = ['', 0]
  while (scanner.getPosition() < json.length) {
    scanner.scan()
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()]
    if (!/^(NaN|Infinity)$/.test(json.slice(start, end))) continue
    result += `${json.slice(copied, start).replace(/-$/, '')}null`
    copied = end
  }
  return result + json.slice(copied)
}

function ensureFewLines(bytes: Uint8Array) {
  for (let [at, lines] = [-1, 0]; (at = bytes.indexOf(LINE_FEED, at + 1)) >= 0;)
    ensureTableFits(++lines, 0)
}

function hasObjectOnOneLine(bytes: Uint8Array) {
  for (const line of linesIn(bytes))
    if (line.startsWith('{') && line.trimEnd().endsWith('}')) return true
  return false
}

/** A megabyte at a time: as one text, the largest file would take 240 MB for each copy of it. */
function* linesIn(bytes: Uint8Array): Generator<string> {
  // In UTF-16, whose ASCII has zeros, that byte may be half of any character.
  const step = bytes.subarray(0, 8).includes(0) ? bytes.length : MEGABYTE
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(LINE_FEED, start + step) + 1 || bytes.length
    const text = cleanText(bytes.subarray(start, end)).replace(/\n$/, '')
    const lines = text.split('\n', LIMITS.rows + 1)
    ensureTableFits(lines.length, 0)
    yield* lines
    start = end
  }
}

import { encodeText } from '#core/lib/text/decode'
import { Refusal } from '#core/lib/text/problem'
import { filePhrases } from './files.phrases'

/** Files to write, by relative path with forward slashes. */
export type OutputFiles = Map<string, string | Uint8Array>

/** A file's content. One that may be very large comes in pieces of text, made as they are read. */
type Content = string | Uint8Array | Iterable<string>
export type OutputFile = [path: string, content: Content]
/** Files that are made one by one, as they are written. */
export type FileStream = Iterable<OutputFile> | AsyncIterable<OutputFile>

export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? encodeText(content) : content
}

export function piecesOf(content: Content): Iterable<string | Uint8Array> {
  return typeof content === 'string' || content instanceof Uint8Array ? [content] : content
}

/** Whether a relative path stays inside its folder, on every system. Windows reads `.. ` as `..`. */
export function isContainedPath(path: string): boolean {
  return !/(?:^|\/)[. ]*(?:\/|$)|[\\:\p{Cc}]/u.test(path)
}

const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i
// The last two ranges turn the direction of text, and can make a name show another extension.
const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** Any text as one name that every system stores as it is. An ordinary name does not change. */
export function portableName(text: string): string {
  return text
    .replace(FORBIDDEN, '_')
    .replace(DEVICE, '$1_')
    .replace(/[. ]$|^$/, '_')
}

/**
 * Gives each path in turn a form that is safe on every system. Two that differ only in letter case
 * would be one file on Windows and macOS, so the second is numbered. A path that leaves is refused.
 */
export function pathMaker(): (given: string) => string {
  const taken = new Set<string>()
  const keyOf = (path: string) => path.normalize('NFC').toLowerCase()
  return (given) => {
    if (!isContainedPath(given)) throw new Refusal(filePhrases.outside, { path: given })
    const wanted = given.split('/').map(portableName).join('/')
    let path = wanted
    for (let copy = 2; taken.has(keyOf(path)); copy++)
      path = wanted.replace(/(\.[^./]+)?$/, `~${copy}$1`)
    taken.add(keyOf(path))
    // The same text, but held once.
    return path === given ? given : path
  }
}

export function portableFiles<Body>(files: Map<string, Body>): Map<string, Body> {
  const portable = pathMaker()
  return new Map([...files].map(([path, body]) => [portable(path), body]))
}

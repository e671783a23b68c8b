// Node 20 decodes "windows-1252" as Latin-1, so the 32 characters that differ are mapped here.
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

const UTF_8 = new TextDecoder('utf-8', { fatal: true })

/** A file's text however it was saved: UTF-8, UTF-16 or Windows-1252, with or without a BOM. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes)
  if (utf16) return new TextDecoder(utf16).decode(bytes)
  try {
    return UTF_8.decode(bytes)
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (character) =>
        WINDOWS_1252_HIGH.charAt(character.charCodeAt(0) - 0x80),
      )
  }
}

/** The same, with LF line ends and composed accents: the form in which all text is kept. */
export function cleanText(bytes: Uint8Array): string {
  const text = decodeText(bytes)
  return composed(text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text)
}

/** Text in Unicode's form NFC. Latin-1 is in that form already, and far quicker to tell. */
export function composed(text: string): string {
  return /[\u0100-\uffff]/.test(text) ? text.normalize('NFC') : text
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text)
}

function utf16Of({ 0: first, 1: second, 2: third, 3: fourth }: Uint8Array) {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  if (first && third && second === 0 && fourth === 0) return 'utf-16le'
  if (second && fourth && first === 0 && third === 0) return 'utf-16be'
  return undefined
}

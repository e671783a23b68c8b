import pdfMake from 'pdfmake/build/pdfmake'
import roboto from 'pdfmake/build/vfs_fonts'

pdfMake.addVirtualFileSystem(roboto)

/** A run of characters that Roboto lacks. It has Latin, Greek and Cyrillic, and the usual signs. */
export const BEYOND_ROBOTO =
  /([^\s -~\u00a0-\u017f\u0218-\u021b\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce\u0400-\u045f\u1ea0-\u1ef9–—‘’“”•…‹›€™−≈≠≤≥]+)/u

const FALLBACK = 'Unifont'

/** Unifont has every letter, and is large, so it is fetched only for a text that needs it. */
export async function loadLettersOf(text: string): Promise<void> {
  if (!BEYOND_ROBOTO.test(text)) return
  const { default: url } =
    await import('@fontsource/unifont/files/unifont-latin-400-normal.woff?inline')
  pdfMake.addVirtualFileSystem({ [FALLBACK]: url.slice(url.indexOf(',') + 1) })
  pdfMake.addFonts({ [FALLBACK]: { normal: FALLBACK, bold: FALLBACK } })
}

/** For a text that must be in one font. */
export const fontFor = (text: string): string | undefined =>
  BEYOND_ROBOTO.test(text) ? FALLBACK : undefined

/** The same content, with each such run of its texts in the other font. */
export function lettered<Node>(node: Node): Node {
  if (Array.isArray(node)) return node.map(lettered) as Node
  if (typeof node !== 'object' || node === null) return node
  const parts = Object.entries(node).map(([name, part]) => [
    name,
    name === 'text' && typeof part === 'string' && fontFor(part)
      ? part.split(BEYOND_ROBOTO).map((text) => ({ text, font: fontFor(text) }))
      : lettered(part),
  ])
  return Object.fromEntries(parts) as Node
}

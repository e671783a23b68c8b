export interface FencedBlock {
  body: string
  /** Where the body starts, counting from 1. */
  line: number
  /** Offsets of the whole block, fences included. */
  start: number
  end: number
}

/**
 * The code blocks of Markdown, or only those marked with a `language`. A fence may share its line
 * with the code, as models write it.
 */
export function fencedBlocks(markdown: string, language?: string): FencedBlock[] {
  const blocks: FencedBlock[] = []
  const mark = language ? `${language}(?=[^\\S\\n]*$)` : '[a-z\\d]*'
  const opening = new RegExp(`^[^\\S\\n]*(\`{3,}|~{3,})[^\\S\\n]*${mark}`, 'gim')
  let [line, counted] = [1, 0]
  for (let found; (found = opening.exec(markdown));) {
    const [, fence = ''] = found
    const close = closingOf(markdown, fence, opening.lastIndex)
    if (!close) break
    line += markdown.slice(counted, found.index).split('\n').length - 1
    counted = found.index
    const body = markdown.slice(opening.lastIndex, close.start)
    blocks.push({ body, line, start: found.index, end: close.end })
    opening.lastIndex = close.end
  }
  return blocks
}

/** The first fence that ends a line. A JSON string cannot hold one, as it ends in a quote. */
function closingOf(markdown: string, fence: string, from: number) {
  for (let start = markdown.indexOf(fence, from); start >= 0;) {
    let end = start
    while (markdown[end] === fence[0]) end++
    while (/[^\S\n]/.test(markdown[end] ?? '')) end++
    if (end === markdown.length || markdown[end] === '\n') return { start, end }
    start = markdown.indexOf(fence, end)
  }
  return undefined
}

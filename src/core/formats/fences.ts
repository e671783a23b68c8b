export interface FencedBlock {
  /** The word after the opening fence, in lower case. */
  language: string
  body: string
  /** Where the body starts, counting from 1. */
  line: number
  /** Offsets of the whole block, fences included. */
  start: number
  end: number
}

const OPENING = /^[^\S\n]*(`{3,}|~{3,})[^\S\n]*([a-z\d]*)/gim

/** The code blocks of Markdown. A fence may share its line with the code, as models write it. */
export function fencedBlocks(markdown: string): FencedBlock[] {
  const blocks: FencedBlock[] = []
  const opening = new RegExp(OPENING)
  let [line, counted] = [1, 0]
  for (let found; (found = opening.exec(markdown));) {
    const [, fence = '', language = ''] = found
    const close = closingOf(markdown, fence, opening.lastIndex)
    if (!close) break
    line += markdown.slice(counted, found.index).split('\n').length - 1
    counted = found.index
    const body = markdown.slice(opening.lastIndex, close.start)
    blocks.push({
      language: language.toLowerCase(),
      body,
      line,
      start: found.index,
      end: close.end,
    })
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

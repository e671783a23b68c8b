import { sentencesOf, type Passage, type Span } from '#core/features/grading/passages'

export interface Selected extends Span {
  passage: string
}

const elementOf = (id: string) => document.querySelector(`[data-passage="${CSS.escape(id)}"]`)

/** The selected part of each passage. A passage's element holds its text and nothing else. */
export function selectedSpans(): Selected[] {
  const selection = getSelection()
  if (!selection?.rangeCount || selection.isCollapsed) return []
  const range = selection.getRangeAt(0)
  return [...document.querySelectorAll<HTMLElement>('[data-passage]')]
    .filter((element) => range.intersectsNode(element))
    .map((element) => {
      // Unlike a Selection's, a Range's text is the nodes' own, carriage returns included.
      const upTo = (node: Node, offset: number) => {
        const before = new Range()
        before.selectNodeContents(element)
        if (before.comparePoint(node, offset) <= 0) before.setEnd(node, offset)
        return before.toString().length
      }
      return {
        passage: element.dataset.passage ?? '',
        start: upTo(range.startContainer, range.startOffset),
        end: upTo(range.endContainer, range.endOffset),
      }
    })
    .filter(({ start, end }) => end > start)
}

function pointAt(passage: string, offset: number, isEnd: boolean): [Node, number] | undefined {
  const element = elementOf(passage)
  if (!element) return undefined
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  let left = offset
  while (walker.nextNode()) {
    const { length } = walker.currentNode as Text
    if (left < length || (isEnd && left === length)) return [walker.currentNode, left]
    left -= length
  }
  return undefined
}

/** Selects the next or the previous sentence, or with `extend` moves the selection's end to it. */
export function stepSelection(passages: Passage[], step: 1 | -1, extend: boolean): void {
  const sentences = passages.flatMap(({ id, text }) =>
    sentencesOf(text).map((span): Selected => ({ passage: id, ...span })),
  )
  const spans = selectedSpans()
  const [first, last] = [spans[0], spans.at(-1)]
  const at = sentences.findLastIndex(
    ({ passage, start }) => passage === last?.passage && start < last.end,
  )
  const target = at < 0 ? sentences.at(step > 0 ? 0 : -1) : sentences[at + step]
  if (!target) return
  const origin = extend && first && at >= 0 ? first : target
  const from = pointAt(origin.passage, origin.start, false)
  const to = pointAt(target.passage, target.end, true)
  if (!from || !to) return
  getSelection()?.setBaseAndExtent(...from, ...to)
  to[0].parentElement?.scrollIntoView({ block: 'nearest' })
}

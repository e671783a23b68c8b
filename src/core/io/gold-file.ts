import { fencedBlocks } from '#core/lib/formats/fences'
import { parseJson, parseYaml, Unreadable, writeJson } from '#core/lib/formats/structured'
import { message } from '#core/lib/text/message'
import { benchmarkPhrases } from '#core/model/benchmark.phrases'
import type { Gold } from '#core/model/case.schema'

/** A gold file's parts. Its answer is not yet checked against a schema. */
export function parseGold(markdown: string): Omit<Gold, 'answer'> & { answer: unknown } {
  const [opening = '', frontMatter = ''] =
    /^\s*---[^\S\n]*\n([^]*?)\n---[^\S\n]*(?:\n|$)/.exec(markdown) ?? []
  parseYaml(frontMatter, 2)
  const blocks = jsonBlocksOf(markdown)
  const [block] = blocks
  if (!block || blocks.length > 1)
    throw new Unreadable(message(benchmarkPhrases.goldBlocks, { count: blocks.length }))
  return {
    frontMatter,
    proseBefore: markdown.slice(opening.length, block.start).trim(),
    answer: parseJson(block.body, block.line),
    proseAfter: markdown.slice(block.end).trim(),
  }
}

/** The blocks marked as JSON; if none is, those that open like it. */
function jsonBlocksOf(markdown: string) {
  const marked = fencedBlocks(markdown, 'json')
  return marked.length ? marked : fencedBlocks(markdown).filter(({ body }) => /^\s*\{/.test(body))
}

export function writeGold({ frontMatter, proseBefore, answer, proseAfter }: Gold): string {
  const blocks = [
    frontMatter && `---\n${frontMatter}\n---`,
    proseBefore,
    `\`\`\`json\n${writeJson(answer)}\`\`\``,
    proseAfter,
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}

import { atLine, Unreadable } from '#core/lib/formats/structured'
import { fill } from '#core/lib/text/fill'
import { fingerprint } from '#core/lib/text/fingerprint'
import { message, type Message } from '#core/lib/text/message'
import { writeCase } from './case-file'
import { caseOf, sectionsOf, sectionTexts, type WithSections } from './case-sections'
import type { CaseDocument } from './case.schema'
import type { Prompts } from './pack-parts.schema'
import type { Criterion } from './pack.schema'
import { promptPhrases as phrases } from './prompt.phrases'
import type { WholePack } from './whole-pack'

/** The two messages that a model is sent, or their template, whose `user` has blanks. */
export interface Prompt {
  system: string
  user: string
}

export const PROMPT_PARTS = ['system', 'user'] as const

/**
 * All that a model is sent for one case. It takes the public half alone, so no gold can enter it.
 * `shownId` replaces the case's id, which spells out its family.
 */
export function promptFor(
  { system, user }: Prompt,
  source: CaseDocument,
  shownId?: string,
): Prompt {
  const texts = { ...sectionTexts(source), case_id: source.case_id, case: writeCase(source) }
  const shown = (text: string) =>
    shownId && source.case_id ? text.replaceAll(source.case_id, () => shownId) : text
  const blanks = Object.entries(texts).map(([name, text]) => [name, shown(text.trim())] as const)
  return { system, user: fill(user, Object.fromEntries(blanks)) }
}

/** `{case}` stands for the pack's headings too. The runs of Osmark 0.1.0 named their wording in the same way. */
export function promptHash({ system, user }: Prompt, pack: WithSections): string {
  return fingerprint({
    system,
    user: fill(user, { case: writeCase(caseOf(pack)).trimEnd() }),
  }).slice(0, 16)
}

/** Such a prompt tells each case's family, so with opaque ids it is another, harder question. */
export const tellsCaseId = ({ user }: Prompt): boolean => user.includes('{case_id}')

export const blanksOf = (pack: WithSections): string[] => [
  'case_id',
  ...sectionsOf(pack).map(({ key }) => key),
  'case',
]

/** What is probably a slip, though it can be sent as it is. */
export function doubtsAboutPrompt({ system, user }: Prompt, pack: WithSections): Message[] {
  const known = blanksOf(pack).map((name) => `{${name}}`)
  const used: string[] = user.match(/\{\w+\}/g) ?? []
  const lists = {
    unknownBlanks: used.filter((blank) => !known.includes(blank)),
    sectionsLeftOut: used.includes('{case}')
      ? []
      : known.slice(1, -1).filter((blank) => !used.includes(blank)),
    blanksInSystem: known.filter((blank) => system.includes(blank)),
  }
  return (Object.keys(lists) as (keyof typeof lists)[]).flatMap((name) =>
    lists[name].length
      ? message(phrases[name], { names: [...new Set(lists[name])].join(', ') })
      : [],
  )
}

export function asksAboutTheCase({ user }: Prompt, pack: WithSections): boolean {
  return blanksOf(pack).some((name) => name !== 'case_id' && user.includes(`{${name}}`))
}

/** A `prompt_template.md`: the one fenced block under each of its two headings, trimmed. */
export function parseTemplate(markdown: string): Prompt {
  const blocks = new Map<string, string>()
  let [heading, opened, fence, lines] = ['', 0, '', [] as string[]]
  for (const [at, line] of markdown.split('\n').entries()) {
    const [, marks = '', info = ''] = /^ {0,3}(`{3,}|~{3,})([^`]*)$/.exec(line) ?? []
    if (!fence && marks) [fence, opened, lines] = [marks, at + 1, []]
    else if (!fence && /^ {0,3}##?(?!#)/.test(line))
      heading = /\[\s*(system|user)\s*\]/i.exec(line)?.[1]?.toUpperCase() ?? ''
    else if (!fence || !marks.startsWith(fence) || info.trim()) lines.push(line)
    else {
      if (blocks.has(heading))
        throw new Unreadable(message(phrases.twoBlocks, { heading }), atLine(opened))
      if (heading) blocks.set(heading, lines.join('\n').trim())
      fence = ''
    }
  }
  if (fence) throw new Unreadable(phrases.unclosed, atLine(opened))
  const under = (heading: string) => {
    const block = blocks.get(heading)
    if (!block) throw new Unreadable(message(phrases.noBlock, { heading }))
    return block
  }
  return { system: under('SYSTEM'), user: under('USER') }
}

export function writeTemplate(template: Prompt): string {
  const blocks = PROMPT_PARTS.map((part) => {
    const longest = Math.max(2, ...(template[part].match(/`+/g) ?? []).map(({ length }) => length))
    const fence = '`'.repeat(longest + 1)
    return `## [${part.toUpperCase()}]\n\n${fence}\n${template[part].trim()}\n${fence}\n`
  })
  return blocks.join('\n')
}

/** The pack's own wording, for an edition that has been given no other. */
export function packTemplate(pack: WholePack): Prompt {
  const wording = pack.prompts.subject
  const system = fill(wording.system.join('\n'), {
    field: pack.name[wording.language],
    answerFields: pack.criteria.map((criterion) => fieldLine(wording, criterion)).join('\n'),
  })
  return { system: system.trim(), user: wording.user.join('\n').trim() }
}

/** A criterion that the committee has added is asked for by its name. */
function fieldLine(wording: Prompts['subject'], { key, name, answer, parts = [] }: Criterion) {
  const shape = fill(wording.shapes[answer], { parts: parts.map((part) => part.key).join(', ') })
  const ask = Object.hasOwn(wording.asks, key) ? wording.asks[key] : `${name[wording.language]}.`
  return `- ${key} (${shape}): ${ask}`
}

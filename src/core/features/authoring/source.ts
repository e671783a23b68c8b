import { findNodeAtLocation, parseTree, type Node, type ParseError } from 'jsonc-parser'
import { Unreadable, writeJson } from '#core/lib/formats/structured'
import { conforms, faultsOf, type Fault } from '#core/lib/schema/validate'
import { message, type Message } from '#core/lib/text/message'
import { parseCase, sectionNamed, writeCase } from '#core/model/case-file'
import { DraftGoldAnswer, type CaseContent } from '#core/model/case.schema'
import { caseFaults, goldFaults } from '#core/model/faults'
import type { RubricPack } from '#core/model/pack.schema'
import { authoringPhrases as phrases } from './authoring.phrases'
import type { Half } from './draft.schema'
import { filedAs, filingOf } from './numbering'

export interface Diagnostic {
  start: number
  end: number
  message: Message
}

export interface SourceReading {
  /** Absent while the text cannot be taken into the form. */
  content?: CaseContent
  diagnostics: Diagnostic[]
}

export function sourceOf(content: CaseContent, half: Half): string {
  if (half === 'document') return writeCase(content.document)
  return content.gold ? writeJson(content.gold.answer) : ''
}

/** A case with one half replaced by what its source text says. */
export function readSource(
  pack: RubricPack,
  content: CaseContent,
  half: Half,
  text: string,
): SourceReading {
  return (half === 'document' ? readDocument : readGold)(pack, content, text)
}

const fixedLabel = (name: string, found: string, value: string): Fault[] =>
  found === value ? [] : [{ path: [name], message: message(phrases.fixedLabel, { value }) }]

function readDocument(pack: RubricPack, content: CaseContent, text: string): SourceReading {
  const headings = [...text.matchAll(/^ {0,3}##(?!#)[ \t]*(\S.*)$/gm)].map((found) => ({
    section: sectionNamed(found[1] ?? '', pack),
    start: found.index,
    end: found.index + found[0].length,
  }))
  const placeOf = (section: unknown) => {
    const heading = headings.findLast((other) => other.section === section)
    return { start: heading?.start ?? 0, end: heading?.end ?? text.search(/\n|$/) }
  }
  try {
    const source = parseCase(text, pack)
    const { case_id } = content.document
    const faults = [
      ...fixedLabel('case_id', source.case_id, case_id),
      ...caseFaults(pack, { ...source, case_id }),
    ]
    return {
      content: source.case_id === case_id ? { ...content, document: source } : undefined,
      diagnostics: faults.map((fault) => ({ ...placeOf(fault.path[0]), message: fault.message })),
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    return { diagnostics: [{ ...placeOf(error.reason.params?.section), message: error.reason }] }
  }
}

function readGold(pack: RubricPack, content: CaseContent, text: string): SourceReading {
  const errors: ParseError[] = []
  const tree = parseTree(text, errors, { disallowComments: true })
  const [slip] = errors
  if (!tree || slip || !content.gold) {
    const { offset = 0, length = 1 } = slip ?? {}
    return { diagnostics: [{ start: offset, end: offset + length, message: phrases.syntax }] }
  }
  const located = (faults: Fault[]) =>
    faults.map((fault) => ({ ...spanOf(tree, fault.path), message: said(tree, fault) }))
  const answer: unknown = JSON.parse(text)
  if (!conforms(DraftGoldAnswer, answer))
    return { diagnostics: located(faultsOf(DraftGoldAnswer, answer)) }

  const filing = filingOf(content)
  const read = filedAs(pack, { ...content, gold: { ...content.gold, answer } }, filing)
  return {
    content: read,
    diagnostics: located([
      ...fixedLabel('case_id', answer.case_id, filing.id),
      ...fixedLabel('benchmark_version', answer.benchmark_version, filing.version),
      ...goldFaults(pack, { ...answer, case_id: filing.id }),
    ]),
  }
}

/** A missing field has no place of its own, so its message names it. */
function said(tree: Node, { path, message: reason }: Fault) {
  if (findNodeAtLocation(tree, path)) return reason
  return message(phrases.aboutField, { field: String(path.at(-1)), reason })
}

function spanOf(tree: Node, path: Fault['path']): { start: number; end: number } {
  const node = findNodeAtLocation(tree, path)
  if (!node) return spanOf(tree, path.slice(0, -1))
  const isLong = !!node.children?.length
  return { start: node.offset, end: node.offset + (isLong ? 1 : node.length) }
}

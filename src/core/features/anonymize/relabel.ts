import type { IdentifierKind } from '#core/model/privacy.schema'
import { fieldsOf, privacyOf, replaceInCase, type PrivateCase } from './case'
import type { ProductCategory } from './categories'
import type { Finding, Located, Scan } from './finding'
import { Labeller } from './labeller'
import { keyOf } from './words'

// What the author says of a text, where the scanner missed it or took it for something else.

/** A new thing of some kind, or, with a label, one that the case already has. */
export interface Naming {
  kind: IdentifierKind
  category?: ProductCategory
  label?: string
}

interface Thing {
  kind: IdentifierKind
  label: string
  text: string
}

type Mention = Located & Partial<Finding>

const LABEL = String.raw`\[\p{Lu}+-\d+\]`
const WORD_STARTS = String.raw`(?<![\p{L}\p{N}]|\d[.,])`
const WORD_ENDS = String.raw`(?![\p{L}\p{N}]|[.,]\d)`

/** What the case has a label for, replaced yet or not. Dates are counted, so none is another. */
export function thingsIn(content: PrivateCase, scan: Scan): Thing[] {
  const all = labelsOf(content, scan).filter(({ kind }) => kind !== 'date')
  return all
    .filter(({ label }, at) => all.findIndex((other) => other.label === label) === at)
    .map(({ kind, label, original }) => ({ kind, label, text: original }))
}

export function labelFor(content: PrivateCase, scan: Scan, naming: Naming): string {
  const text = Object.values(fieldsOf(content.document)).join('\n')
  return (
    naming.label ?? new Labeller(labelsOf(content, scan), text, scan.language).nextLabel(naming)
  )
}

/** Replaces some mentions as the author names them. What they are joined to goes at the same time. */
export function replaceAs<Case extends PrivateCase>(
  content: Case,
  scan: Scan,
  mentions: Mention[],
  naming: Naming,
): Case {
  const [label, { kind }] = [labelFor(content, scan, naming), naming]
  const named = mentions.map((mention): Finding => {
    const { text, name = nameOf(text), replacement = '', label: before } = mention
    // The words that stay, as in "desaladora de [PLANTA-1]", still do.
    const at = before ? replacement.toLowerCase().indexOf(before.toLowerCase()) : -1
    const worded =
      before && at >= 0
        ? replacement.slice(0, at) + label + replacement.slice(at + before.length)
        : label
    return { ...mention, kind, name, label, replacement: worded }
  })
  const joined = scan.open.filter(
    (finding) => finding.label === label && !named.some((one) => overlap(one, finding)),
  )
  return replaceInCase(content, scan, [...joined, ...named])
}

/** Where a case has a text just as it was selected: as whole words, if it has it so anywhere. */
export function mentionsOfText(content: PrivateCase, selected: string): Located[] {
  const [text, fields] = [selected.trim(), fieldsOf(content.document)]
  if (!nameOf(text)) return []
  const literal = text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
  // A label is matched too, and then dropped, so that no part of one is taken.
  const matching = (pattern: string) =>
    Object.entries(fields).flatMap(([field, value]) =>
      [...value.matchAll(new RegExp(`(${pattern})|${LABEL}`, 'gu'))].flatMap(
        ({ 1: found, index: start }) =>
          found ? { field, text, start, end: start + text.length } : [],
      ),
    )
  const whole = matching(`${WORD_STARTS}${literal}${WORD_ENDS}`)
  return whole.length ? whole : matching(literal)
}

/** A selection may take in a label, as "mari [PERSONA-3]" does. */
const nameOf = (text: string) => keyOf(text.replace(new RegExp(LABEL, 'gu'), ''))

function labelsOf(content: PrivateCase, { open }: Scan) {
  const proposed = open.map(({ kind, text, label, name }) => ({
    kind,
    original: text,
    label,
    name,
  }))
  return [...privacyOf(content).labels, ...proposed]
}

function overlap(a: Located, b: Located) {
  return a.field === b.field && a.start < b.end && b.start < a.end
}

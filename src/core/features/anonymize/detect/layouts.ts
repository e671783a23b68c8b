import type { IdentifierKind } from '#core/model/privacy.schema'
import { BLANK_VALUES, FIELD_LABELS, MAIL_LABELS } from '../lexicon/field-labels'
import { CONNECTORS } from '../lexicon/grammar'
import { isGeneric, isWordOf } from '../lexicon/lookup'
import { FIRM_WORDS, TITLES } from '../lexicon/name-cues'
import { keyOf } from '../words'
import { rangeOf, type Claims } from './span'
import { isSmallWord, type Word } from './word'

// Names that their place on the page gives away: a chat's senders, a form's fields, a log's columns.

const DAY = String.raw`\d\d?[-/.]\d\d?(?:[-/.]\d{2,4})?`
const HOUR = String.raw`\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?`
const STAMP = String.raw`(?:${DAY},? ${HOUR}|${HOUR},? ${DAY})`
const MESSAGE = new RegExp(
  String.raw`^ *(?:\[(?:${STAMP}|${HOUR})\] |${STAMP} [-–] )(?:~ ?)?(?<it>[a-z][^:\n]{0,40}):`,
  'gm',
)
const AFTER_LABEL = /^[*.) ]*(?:[:=|\t]|(?<= )[-–] )[ \t*|:"“«]*$/
const LONGEST_LABEL = 5
const LONGEST_VALUE = 8
const JOINS_VALUES = /^(?:y|e|and)$/
const DELIMITERS = ['|', '\t', ';', ',']

/** A sender goes whole, since "Luis Taller" is how a telephone's owner knows him. */
export function findSenders(claims: Claims, words: Word[]): void {
  let at = 0
  for (const message of claims.passage.lower.matchAll(MESSAGE)) {
    const { start, end } = rangeOf(message)
    const sender: Word[] = []
    for (let word; (word = words[at]) && word.start < end; at++)
      if (word.start >= start - 1) sender.push(word)
    const own = sender.filter((word) => mayBeName(word) && !isGeneric(word.key))
    const [head, tail] = [sender[0], sender.at(-1)]
    if (!head || !tail || own.length === 0 || sender.length > 5) continue
    const identity = own.map(({ key }) => key).join(' ')
    claims.add({ kind: 'person', start: head.start, end: tail.end, identity })
  }
}

/** Marks the words that a field's label or a column's heading says to be a name. */
export function markFieldValues(claims: Claims, words: Word[]): void {
  const cells = labelledCells(claims.passage.lower)
  for (const word of words) {
    const kind = cells.get(word.start) ?? labelBefore(word)
    let value: Word | undefined = word
    while (kind && value && claims.isFree(value)) value = markValue(claims, value, kind)
  }
}

function labelBefore({ gap, previous }: Word) {
  if (!AFTER_LABEL.test(gap)) return undefined
  const label: string[] = []
  for (let word = previous; word && label.length <= LONGEST_LABEL; word = word.previous) {
    label.unshift(word.key)
    if (!/^(?: |\/|[ .]\(?)$/.test(word.gap)) break
  }
  return kindOfLabel(label)
}

/** "Jefe de turno" has its noun first, and "Shift supervisor" last. */
function kindOfLabel(label: string[]): IdentifierKind | undefined {
  const [first = '', last = ''] = [label[0], label.at(-1)]
  if (label.length === 1 && MAIL_LABELS.has(first)) return 'person'
  if (label.length > 1 && /^(?:por|by)$/.test(last)) return 'person'
  if (label.length > LONGEST_LABEL) return undefined
  const isNameOfThing = /^(?:nombre|name)$/.test(first) && FIELD_LABELS.has(last)
  return FIELD_LABELS.get(isNameOfThing ? last : first) ?? FIELD_LABELS.get(last)
}

/** Where each cell under a heading such as "Operador" starts. */
function labelledCells(text: string) {
  const starts = new Map<number, IdentifierKind>()
  let table: { delimiter: string; kinds: (IdentifierKind | undefined)[] } | undefined
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const cells = table ? line.split(table.delimiter) : []
    if (!table || cells.length < table.kinds.length) {
      const delimiter = DELIMITERS.find((mark) => line.split(mark).length > 2)
      const kinds =
        delimiter && line.split(delimiter).map((it) => kindOfLabel(keyOf(it).split(' ')))
      table = kinds ? { delimiter, kinds } : undefined
      continue
    }
    let start = index
    for (const [column, cell] of cells.entries()) {
      const kind = table.kinds[column]
      if (kind) starts.set(start + Math.max(0, cell.search(/[a-z]/)), kind)
      start += cell.length + 1
    }
  }
  return starts
}

/** Gives the first word of the next value, where a field lists several. */
function markValue(claims: Claims, first: Word, kind: IdentifierKind) {
  const run: Word[] = []
  for (let word: Word | undefined = first; word && run.length < LONGEST_VALUE; word = word.next) {
    const followsStop = word.gap === '. ' && isShortened(word.previous)
    const isJoined = word === first || followsStop || /^(?: {1,2}|[-'.])$/.test(word.gap)
    if (!isJoined || !claims.isFree(word) || !fitsValue(word)) break
    run.push(word)
  }
  const value = nameAtStartOf(run)
  for (const word of value) word.field = kind
  const next = value.at(-1)?.next
  if (next?.gap === ' ') return JOINS_VALUES.test(next.key) ? next.next : undefined
  return /^(?:[,;] | ?\/ ?)$/.test(next?.gap ?? '') ? next : undefined
}

const isOnlyVerb = ({ sort, nameness }: Word) => sort === 'verb' && nameness === 0

const isShortened = (word?: Word) => !!word && (word.key.length === 1 || TITLES.has(word.key))

function fitsValue({ key, shape, next, opens, gap, previous }: Word) {
  if (shape === 'number' || (next?.gap.startsWith(':') && !opens)) return false
  if (gap === ' ' && shape === 'lower' && previous?.shape === 'title') return CONNECTORS.has(key)
  return (
    CONNECTORS.has(key) ||
    key === 'lo' ||
    gap === '.' ||
    !isSmallWord(key) ||
    /^\./.test(next?.gap ?? '')
  )
}

/** "Operador: Cuesta Parada" names someone, and "Operador: Cuesta arrancar" does not. */
function nameAtStartOf(run: Word[]) {
  const trimmed = (words: Word[]) =>
    words.slice(0, words.findLastIndex(({ key }) => !CONNECTORS.has(key) || key.length === 1) + 1)
  const isOwn = ({ key }: Word) =>
    !isSmallWord(key) &&
    !isGeneric(key) &&
    !TITLES.has(key) &&
    !FIELD_LABELS.has(key) &&
    !BLANK_VALUES.has(key)
  const all = trimmed(run)
  const [first, next] = [all[0], all.at(-1)?.next]
  if (!first || !all.some(isOwn)) return []
  const fillsField = next?.gap !== ' ' || JOINS_VALUES.test(next.key)
  const hasCapitals = first.shape !== 'lower' && !first.shouted
  if (hasCapitals && (fillsField || all.length > 1)) return all
  const isNamelike =
    CONNECTORS.has(first.key) ||
    FIRM_WORDS.has(first.key) ||
    all.some((word) => isOwn(word) && mayBeName(word))
  if (fillsField && isNamelike && all.length < 5 && !all.some(isOnlyVerb)) return all
  const end = all.findIndex((word) => !mayBeName(word) && !CONNECTORS.has(word.key))
  const leading = trimmed(end < 0 ? all : all.slice(0, end))
  return leading.some((word) => isOwn(word) && word.nameness > 1) ? leading : []
}

function mayBeName({ nameness, shape, key, language }: Word) {
  return (
    nameness > 0 ||
    (shape === 'upper' && key.length > 1 && key.length < 5 && !isWordOf(language, key))
  )
}

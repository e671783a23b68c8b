import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { shared } from './shared'

// A note is a text with its identifiers, each with a kind, a text and where it starts.

function unmarked(source, mark) {
  const identifiers = []
  let removed = 0
  const text = source.replace(mark, (whole, kind, text, at) => {
    identifiers.push({ kind, text, start: at - removed })
    removed += whole.length - text.length
    return text
  })
  return { text, identifiers }
}

/** A note written with its identifiers marked: `Planta de {place:Níjar}`. */
export const markedNote = (line) => unmarked(line.replaceAll('\\n', '\n'), /\{(\w+):([^}]+)\}/g)

const linesOf = (path) => readFileSync(path, 'utf8').trim().split('\n')

export const fixtureNotes = (name) =>
  linesOf(resolve(import.meta.dirname, `../fixtures/anonymize/${name}.txt`))
    .filter((line) => !line.startsWith('//'))
    .map(markedNote)

export const sharedNotes = () =>
  linesOf(shared('authoring/identifiers.jsonl')).map((line) => {
    const { text, identifiers } = JSON.parse(line)
    let from = 0
    const placed = identifiers.map((one) => {
      const start = Math.max(text.indexOf(one.text, from), text.indexOf(one.text))
      from = start + one.text.length
      return { ...one, start }
    })
    return { text, identifiers: placed }
  })

export const operatorNotes = () =>
  readdirSync(shared('failing/notes')).map((name) =>
    unmarked(readFileSync(shared('failing/notes', name), 'utf8'), /\{\{()(.+?)\}\}/g),
  )

/** Half of AnCora's or MEDDOCAN's development set. Rules are tuned on the even lines alone. */
export const corpusNotes = (name, half: 'tuning' | 'unseen') =>
  linesOf(shared(`authoring/${name}-dev.jsonl`))
    .filter((_, at) => at % 2 === Number(half === 'unseen'))
    .map((line) => {
      const { text, spans } = JSON.parse(line)
      const identifiers = spans.map(({ kind, start, end }) => ({
        kind,
        start,
        text: text.slice(start, end),
      }))
      return { text, identifiers }
    })

/** Letter by letter, so that offsets hold. */
const retyping = (change) => (notes) =>
  notes.map(({ text, identifiers }) => ({
    text: text.replace(/\p{L}/gu, (letter) => change(letter).slice(0, letter.length)),
    identifiers,
  }))

export const TYPINGS = {
  'as written': (notes) => notes,
  'in capitals': retyping((letter) => letter.toUpperCase()),
  'in lower case, without accents': retyping((letter) => letter.toLowerCase().normalize('NFD')),
}

/** An identifier is `found` if a range overlaps it, and `whole` if none of its letters is left. */
function coverOf({ text, start }, ranges) {
  const covered = [...text.matchAll(/[\p{L}\d]/gu)].map(({ index }) =>
    ranges.some((range) => range.start <= start + index && start + index < range.end),
  )
  return { found: covered.includes(true), whole: !covered.includes(false) }
}

/** `listed` counts what is found, or else stands in the list of doubtful words. */
export function measureRecall(scanner, notes, kinds?) {
  const tally = { identifiers: 0, found: 0, whole: 0, listed: 0, cleanNotes: 0, falseAlarms: 0 }
  for (const { text, identifiers } of notes) {
    const { open, doubtful = [] } = scanner({ text }, { cleared: [] })
    if (identifiers.length === 0) {
      tally.cleanNotes++
      tally.falseAlarms += open.length
    }
    for (const identifier of identifiers.filter(({ kind }) => kinds?.includes(kind) ?? true)) {
      const { found, whole } = coverOf(identifier, open)
      tally.identifiers++
      tally.found += Number(found)
      tally.whole += Number(whole)
      tally.listed += Number(found || coverOf(identifier, doubtful).found)
    }
  }
  return tally
}

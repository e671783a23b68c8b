import { readFileSync } from 'node:fs'

const KINDS = { PER: 'person', LOC: 'place' }

/** The sentences of a CoNLL-2002 file, in which each line is a word and ends with its tag. */
export function conllNotes(path) {
  const sentences = readFileSync(path, 'utf8')
    .trim()
    .split(/\n\s*\n/)
  return sentences.map((sentence) => {
    const note = { text: '', identifiers: [] }
    for (const line of sentence.split('\n')) {
      const [word, tag] = [line.split(' ')[0], line.split(' ').at(-1)]
      if (/[^(¿¡]$/.test(note.text) && !/^[,.;:)?!]$/.test(word)) note.text += ' '
      const [kind, start] = [KINDS[tag.slice(2)], note.text.length]
      note.text += word
      if (kind && tag[0] === 'B') note.identifiers.push({ kind, start })
      const last = note.identifiers.at(-1)
      if (kind && last) last.text = note.text.slice(last.start)
    }
    return note
  })
}

import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'vitest'
import { scanCase } from '#core/features/anonymize/case'
import { byWord } from '#core/features/anonymize/doubts'
import { loadScanner } from '#core/features/anonymize/load'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'
import { corpusNotes, fixtureNotes, measureRecall, TYPINGS } from '#tests/support/identifier-notes'
import { hasShared, PUBLIC } from '#tests/support/shared'
import { conllNotes } from './support/conll'

const GLOSSARY_SIZE = 1000
const KEYS = 20

/** Notes that no rule was tuned on, each with the kinds that are counted in it. */
function unseenSets() {
  const [tidy, untidy] = ['final-notes', 'untidy-final-notes'].map(fixtureNotes)
  const clean = [...tidy, ...untidy].filter(({ identifiers }) => identifiers.length === 0)
  const typings = Object.entries(TYPINGS)
  const sets = [
    ['tidy notes', tidy],
    ['untidy notes', untidy],
    ['untidy notes: people and places', untidy, ['person', 'place']],
    ...typings.map(([typing, retyped]) => [`clean notes ${typing}`, retyped(clean)]),
  ]
  if (!hasShared) return sets
  const [news, forms] = ['ancora', 'meddocan'].map((name) => corpusNotes(name, 'unseen'))
  return [
    ...typings.flatMap(([typing, retyped]) =>
      ['person', 'place'].map((kind) => [`AnCora ${typing}: ${kind}`, retyped(news), [kind]]),
    ),
    ...['person', 'street', 'place'].map((kind) => [`MEDDOCAN: ${kind}`, forms, [kind]]),
    ...sets,
  ]
}

const tableOf = (scanner, sets) =>
  Object.fromEntries(
    sets.map(([name, notes, kinds]) => [name, measureRecall(scanner, notes, kinds)]),
  )

test('identifiers found', async () => {
  console.table(tableOf(await loadScanner(), unseenSets()))
})

// `esp.testb` of CoNLL-2002, as NLTK's data has it.
test.skipIf(!process.env.OSMARK_CONLL)('the same in more news', async () => {
  const news = conllNotes(process.env.OSMARK_CONLL)
  const sets = Object.entries(TYPINGS).flatMap(([typing, retyped]) =>
    ['person', 'place'].map((kind) => [`CoNLL ${typing}: ${kind}`, retyped(news), [kind]]),
  )
  console.table(tableOf(await loadScanner(), sets))
})

test('the same by Presidio', () => {
  const sets = unseenSets()
  const texts = [...new Set(sets.flatMap(([, notes]) => notes.map(({ text }) => text)))]
  const script = join(import.meta.dirname, 'presidio.py')
  const { status, stdout } = spawnSync('python3', [script], { input: JSON.stringify(texts) })
  if (status !== 0) return console.log('Skipped: python3 lacks Presidio or es_core_news_md')
  const found = JSON.parse(stdout.toString())
  console.table(tableOf(({ text }) => ({ open: found[texts.indexOf(text)] }), sets))
})

test.skipIf(!hasShared)('doubtful words in a published case', async () => {
  const scanner = await loadScanner()
  const { benchmark } = await readFolders(PUBLIC)
  const counts = benchmark.cases
    .map((entry) => byWord(scanCase(scanner, entry, [], []).doubtful).length)
    .sort((a, b) => a - b)
  console.table({ median: counts[counts.length >> 1], most: counts.at(-1) })
})

test('one scan of a case', async () => {
  const scanner = await loadScanner()
  const { benchmark } = await readFolders(hasShared ? PUBLIC : EXAMPLE)
  const glossary = Array.from({ length: GLOSSARY_SIZE }, (_, index) => ({
    term: `Paraje ${(index * 7919).toString(36)}`,
    kind: 'plant',
  }))
  const [whole, typed] = [[], []]
  for (const entry of benchmark.cases)
    for (let key = 0; key < KEYS; key++) {
      entry.document.recent_history += 'a '[key % 2]
      const start = performance.now()
      scanCase(scanner, entry, glossary, [])
      ;(key === 0 ? whole : typed).push(performance.now() - start)
    }
  const summaryOf = (times) => {
    times.sort((a, b) => a - b)
    const at = (share) => `${times[Math.floor(share * times.length)].toFixed(1)} ms`
    return { scans: times.length, median: at(0.5), '95th percentile': at(0.95) }
  }
  console.table({ 'a whole case': summaryOf(whole), 'after a key': summaryOf(typed) })
})

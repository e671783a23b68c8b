import { test } from 'vitest'
import { scanCase } from '#core/features/anonymize/case'
import { loadScanner } from '#core/features/anonymize/load'
import { EXAMPLE, readFolders } from '#tests/support/benchmarks'
import { fixtureNotes, measureRecall, sharedNotes } from '#tests/support/identifier-notes'
import { hasShared, PUBLIC } from '#tests/support/shared'

const GLOSSARY_SIZE = 1000
const KEYS = 20

test('identifiers found', async () => {
  const scanner = await loadScanner()
  console.table({
    final: measureRecall(scanner, fixtureNotes('final-notes')),
    tuning: measureRecall(scanner, fixtureNotes('tuning-notes')),
    ...(hasShared && { shared: measureRecall(scanner, sharedNotes()) }),
  })
})

test('one scan of a whole case, as on every key', async () => {
  const scanner = await loadScanner()
  const { benchmark } = await readFolders(hasShared ? PUBLIC : EXAMPLE)
  const glossary = Array.from({ length: GLOSSARY_SIZE }, (_, index) => ({
    term: `Paraje ${(index * 7919).toString(36)}`,
    kind: 'plant',
  }))
  const times = []
  for (const entry of benchmark.cases)
    for (let key = 0; key < KEYS; key++) {
      entry.document.recent_history += 'a '[key % 2]
      const start = performance.now()
      scanCase(scanner, entry, glossary)
      times.push(performance.now() - start)
    }
  times.sort((a, b) => a - b)
  const at = (share) => `${times[Math.floor(share * times.length)].toFixed(1)} ms`
  console.table({ scans: times.length, median: at(0.5), '95th percentile': at(0.95) })
})

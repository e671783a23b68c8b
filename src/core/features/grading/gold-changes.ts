import { goldTexts, type FieldName } from '#core/features/authoring/fields'
import { CASE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { say, type Language } from '#core/lib/text/message'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import type { CaseContent } from '#core/model/case.schema'
import { packOf } from '#core/model/edition'
import type { RubricPack } from '#core/model/pack.schema'
import type { ScoringContent } from '#core/model/scoring.schema'
import { stampOf } from '#core/model/stamp'

/** The entries that one part of a gold has lost and gained. A reworded one is in both. */
interface GoldChange {
  field: FieldName
  removed: string[]
  added: string[]
}

/** In each language, since the pack's rules are in both. Empty where the earlier gold is not held. */
export type GoldChanges = Record<Language, GoldChange[]>

export function goldChangesSince(
  benchmark: Benchmark,
  ledger: Ledger,
  entry: BenchmarkCase,
  { usedGold }: ScoringContent,
): GoldChanges {
  const wasUsed = (content: CaseContent) => {
    const { marking } = stampOf(content)
    return usedGold === marking || usedGold === marking.split('+')[0]
  }
  const pack = packOf(benchmark, entry)
  // A member elsewhere may hold it only as the last edition had it.
  const earlier = benchmark.cases
    .filter(({ document }) => document.case_id === entry.document.case_id)
    .flatMap(({ key }) => ledger.history(CASE, key))
    .findLast(({ body }) => body && wasUsed(body))?.body
  const changesIn = (language: Language) =>
    earlier
      ? changesBetween(entriesOf(pack, earlier, language), entriesOf(pack, entry, language))
      : []
  return { en: changesIn('en'), es: changesIn('es') }
}

type Entries = Map<FieldName, string[]>

function entriesOf(pack: RubricPack, content: CaseContent, language: Language): Entries {
  // The author's notes score nothing, and no reviewer elsewhere is sent them.
  const { prose, ...scored } = goldTexts(pack, content, (text) => say(text, language))
  const split = (text = '') => text.split(/^- /m).flatMap((entry) => entry.trim() || [])
  return new Map(Object.entries(scored).map(([field, text]) => [field, split(text)]))
}

function changesBetween(before: Entries, after: Entries): GoldChange[] {
  return [...after].flatMap(([field, now]) => {
    const was = before.get(field) ?? []
    const removed = was.filter((entry) => !now.includes(entry))
    const added = now.filter((entry) => !was.includes(entry))
    return removed.length + added.length ? { field, removed, added } : []
  })
}

import { oncePerObject } from '#core/lib/collections'
import { fold } from '#core/lib/text/fold'
import type { Language } from '#core/lib/text/message'
import type { Benchmark } from '#core/model/benchmark'
import type { BenchmarkCase } from '#core/model/benchmark.schema'
import { packOf, type Editions } from '#core/model/edition'
import type { RubricPack } from '#core/model/pack.schema'
import { fieldsOfCase, type CaseField, type FieldName } from './fields'

const CONTEXT = 50

export interface SearchHit {
  key: string
  /** Absent when only the case's id matched. */
  passage?: { field: FieldName; before: string; match: string; after: string }
}

/** The cases that hold every word of a query, through case and accents, in either half. */
export function searchCases(
  benchmark: Editions & Pick<Benchmark, 'cases'>,
  query: string,
  language: Language,
): SearchHit[] {
  const words = fold(query).split(' ').filter(Boolean)
  if (words.length === 0) return []
  return benchmark.cases.flatMap((entry): SearchHit[] => {
    const fields = foldedIn(packOf(benchmark, entry))(entry)[language]
    const texts = [fold(entry.document.case_id), ...fields.map(({ folded }) => folded)]
    if (!words.every((word) => texts.some((text) => text.includes(word)))) return []
    for (const sought of [words.join(' '), ...words]) {
      const field = fields.find(({ folded }) => folded.includes(sought))
      if (field)
        return [{ key: entry.key, passage: { field: field.name, ...around(field, sought) } }]
    }
    return [{ key: entry.key }]
  })
}

export function prepareSearch(pack: RubricPack, entry: BenchmarkCase): void {
  foldedIn(pack)(entry)
}

/** Folding every case costs far more than searching it, so it is kept between keystrokes. */
const foldedIn = oncePerObject((pack: RubricPack) =>
  oncePerObject((entry: BenchmarkCase) => {
    // Every case has much the same generic rules, so a match in them would find nothing.
    const fieldsIn = (language: Language) =>
      fieldsOfCase(pack, entry, language).filter(({ name }) => name !== 'genericFails')
    const folded = (field: CaseField) => ({ ...field, folded: fold(field.text) })
    const es = fieldsIn('es').map(folded)
    // Few fields differ between the languages.
    const en = fieldsIn('en').map((field, at) =>
      es[at]?.text === field.text ? es[at] : folded(field),
    )
    return { es, en }
  }),
)

const plainly = oncePerObject(({ text }: CaseField) => {
  const plain = text.normalize().replace(/[\s|]+/g, ' ')
  // Folded unit by unit, so that offsets hold in the text as written.
  const folded = plain
    .replace(/[^\s!-~]/g, (unit) => fold(unit)[0] ?? unit)
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
  return { plain, folded }
})

function around(field: CaseField, sought: string) {
  const { plain, folded } = plainly(field)
  const start = Math.max(0, folded.indexOf(sought))
  const end = folded.includes(sought) ? start + sought.length : 0
  return {
    before: (start > CONTEXT ? '…' : '') + plain.slice(Math.max(0, start - CONTEXT), start),
    match: plain.slice(start, end),
    after: plain.slice(end, end + CONTEXT) + (end + CONTEXT < plain.length ? '…' : ''),
  }
}

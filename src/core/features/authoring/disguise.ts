import { isRecord, mapValues } from '#core/lib/collections'
import type { Language } from '#core/lib/text/message'
import { sectionTexts } from '#core/model/case-sections'
import type { CaseContent } from '#core/model/case.schema'
import type { Domains } from '#core/model/domain'
import { NO_NUMBER_NOTES } from '#core/model/number-notes.schema'
import type { WholePack } from '#core/model/whole-pack'
import { numbersOf } from './check-numbers'

export interface Disguise {
  factor: number
  content: CaseContent
  /** Each line that it changes. */
  changes: { before: string; after: string }[]
}

/** The case at each other size at which every check of its numbers comes out as it does now. */
export function disguisesOf(
  domains: Domains,
  pack: WholePack,
  content: CaseContent,
  language: Language,
): Disguise[] {
  const domain = domains[pack.domain]
  const notes = content.details.numbers ?? NO_NUMBER_NOTES
  const read = (source: CaseContent['document']) => ({
    ...numbersOf(pack, source),
    separators: notes.separators,
  })
  const resizing = domain.resizing?.(read(content.document), language)
  const before = [...domain.checks(read(content.document), pack)]

  return (resizing?.factors ?? []).flatMap((factor) => {
    const changes: Disguise['changes'] = []
    function resize(text: string) {
      const resized = resizing?.resize(text, factor) ?? text
      const lines = resized.split('\n')
      text.split('\n').forEach((line, at) => {
        if (line !== lines[at]) changes.push({ before: line, after: lines[at] ?? '' })
      })
      return resized
    }
    const { document: source, gold, details } = content
    const { preamble, other_sections } = source
    const resized = {
      ...source,
      ...inTexts({ preamble, ...sectionTexts(source), other_sections }, resize),
    }
    const after = [...domain.checks(read(resized), pack)]
    // A doubt may go: a vessel's number may fit a larger array.
    const kept = before.filter(
      ({ kind, outcome }) => outcome !== 'doubt' || after.some((it) => it.kind === kind),
    )
    const holds =
      after.length === kept.length &&
      after.every(
        ({ kind, outcome }, at) => kind === kept[at]?.kind && outcome === kept[at].outcome,
      )
    if (!holds || !changes.length) return []

    // A mark is kept under its check's numbers, which have changed.
    const intended = after.flatMap(({ key }, at) => {
      const reason = notes.intended[kept[at]?.key ?? '']
      return reason ? [[key, reason] as const] : []
    })
    const numbers = {
      ...notes,
      intended: Object.fromEntries(intended),
      scaledBy: (notes.scaledBy ?? 1) * factor,
    }
    const { aimedAt, genericFails, caseFails, waysToAct, checklists } = details
    const graded = inTexts({ aimedAt, genericFails, caseFails, waysToAct, checklists }, resize)
    return {
      factor,
      changes,
      content: {
        ...content,
        document: resized,
        gold: gold && { ...gold, answer: inTexts(gold.answer, resize) },
        details: { ...details, ...graded, numbers },
      },
    }
  })
}

function inTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value
  if (Array.isArray(value)) return value.map((item) => inTexts(item, change)) as Value
  return isRecord(value) ? (mapValues(value, (item) => inTexts(item, change)) as Value) : value
}

import { isRecord, mapValues } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import type { CaseContent } from '#core/model/case.schema'
import { ownRulesOf, withOwnRules } from './rules'

/**
 * A draft as it is signed and exported: texts trimmed, and the form's empty rows left out.
 * Files trim their sections too, so a signature on tidy content survives export and import.
 */
export function tidy(content: CaseContent): CaseContent {
  const { gold, details } = content
  const source = trimmed(content.document)
  if (!gold) return { ...content, document: source }
  const { genericFails, waysToAct, checklists } = details
  const ways = trimmed(waysToAct)?.filter(({ name, description }) => name || description)
  const tidied: CaseContent = {
    ...content,
    document: source,
    gold: {
      ...gold,
      proseBefore: trimmed(gold.proseBefore),
      proseAfter: trimmed(gold.proseAfter),
      answer: trimmed(gold.answer),
    },
    details: {
      ...details,
      genericFails: saying(genericFails),
      waysToAct: ways?.length ? ways : undefined,
      checklists: saying(checklists),
    },
  }
  const rules = trimmed(ownRulesOf(content)).filter(
    ({ severity, canBeUndone, timeForSecondLook, conditional, ...texts }) => !isBlank(texts),
  )
  const ruled = withOwnRules(tidied, rules)
  // Details that only repeat the rules' words say nothing, and must not make a gold look changed.
  const saysMore = ruled.details.caseFails?.some(({ description, ...more }) => !isBlank(more))
  return saysMore ? ruled : { ...ruled, details: { ...ruled.details, caseFails: undefined } }
}

/** A tidy draft with each untouched half exactly as it was imported, so that nothing of it goes stale. */
export function sparing(draft: CaseContent, parent: CaseContent): CaseContent {
  const tidied = tidy(parent)
  return {
    ...draft,
    document: sameContent(draft.document, tidied.document) ? parent.document : draft.document,
    gold: sameContent(draft.gold, tidied.gold) ? parent.gold : draft.gold,
  }
}

/** The entries that say something, or nothing if none does. */
function saying<Value>(entries: Record<string, Value> = {}) {
  const filled = Object.entries(trimmed(entries)).filter(([, value]) => !isBlank(value))
  return filled.length ? Object.fromEntries(filled) : undefined
}

function trimmed<Value>(value: Value): Value {
  if (typeof value === 'string') return value.replace(/\r\n?/g, '\n').normalize().trim() as Value
  if (Array.isArray(value)) return value.map(trimmed).filter((item) => !isBlank(item)) as Value
  return isRecord(value) ? (mapValues(value, trimmed) as Value) : value
}

function isBlank(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).every(isBlank)
  return value === '' || value === undefined
}

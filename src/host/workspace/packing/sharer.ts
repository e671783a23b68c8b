import type { Static } from 'typebox'
import { SCORING } from '#core/workspace/kinds'
import type { JournalRecord } from '#core/workspace/record'

const NONE = Object.freeze([]) as never[]

/** Makes records that were just parsed hold one copy of the values that they have in common. */
export function sharer(): (record: JournalRecord) => void {
  const texts = new Map<string, string>()
  const one = (text: string) => texts.get(text) ?? (texts.set(text, text), text)
  return (record) => {
    record.at = one(record.at)
    if (record.parents.length === 0) record.parents = NONE
    if (record.kind !== SCORING.name || !record.body) return
    const scoring = record.body as Static<typeof SCORING.schema>
    scoring.responseKey = one(scoring.responseKey)
    if (scoring.usedGold) scoring.usedGold = one(scoring.usedGold)
    if (scoring.form.automatic_fails_triggered.length === 0)
      scoring.form.automatic_fails_triggered = NONE
  }
}

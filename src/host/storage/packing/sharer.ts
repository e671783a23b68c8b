import type { Static } from 'typebox'
import { SCORING } from '#core/journal/kinds'
import type { JournalRecord } from '#core/journal/record'

const NONE = Object.freeze([]) as never[]

/** Gives the text that came before, if this one is equal to it. */
function repeater() {
  let last = ''
  return (text: string) => (text === last ? last : (last = text))
}

/** Makes neighbouring records that were just parsed hold one copy of what they have in common. */
export function sharer(): (record: JournalRecord) => void {
  const [at, responseKey, usedGold] = [repeater(), repeater(), repeater()]
  return (record) => {
    record.at = at(record.at)
    if (record.parents.length === 0) record.parents = NONE
    if (record.kind !== SCORING.name || !record.body) return
    const scoring = record.body as Static<typeof SCORING.schema>
    scoring.responseKey = responseKey(scoring.responseKey)
    if (scoring.usedGold) scoring.usedGold = usedGold(scoring.usedGold)
    if (scoring.form.automatic_fails_triggered.length === 0)
      scoring.form.automatic_fails_triggered = NONE
  }
}

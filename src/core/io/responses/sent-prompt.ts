import { fingerprint } from '#core/lib/text/fingerprint'
import { caseOf, REPORTING_DATE, sectionTexts } from '#core/model/case-sections'
import type { CaseDocument } from '#core/model/case.schema'
import { hashAsSent, type EditionPrompt } from '#core/model/edition-prompt'
import { opaqueIdOf } from '#core/model/opaque-id'
import type { RubricPack } from '#core/model/pack.schema'
import { promptFor } from '#core/model/prompt'
import type { Sent } from './logged'

const MOST_DATES = 20

/** Tools differ in how they join and trim messages. */
const squeezed = (text: string) => text.normalize('NFC').replace(/\s+/g, ' ').trim()

/** The hash that an imported response records. A file that does not say what was sent is taken at its word. */
export function promptOfImport(
  asked: EditionPrompt,
  pack: RubricPack,
  source: CaseDocument,
  sent?: Sent,
): string | undefined {
  if (!sent) return asked.source === 'own' || asked.isFixed ? asked.hash : undefined
  const whole = squeezed(`${sent.system} ${sent.rest}`)
  // A release gives a case without its opening note, and with a placeholder for its date.
  const texts = sectionTexts(source)
  const dates = [texts[REPORTING_DATE] ?? '', ...new Set(whole.match(/\d{4}-\d\d-\d\d/g))].slice(
    0,
    MOST_DATES,
  )
  const forms = [
    source,
    ...dates.map((date) => caseOf(pack, source.case_id, { ...texts, [REPORTING_DATE]: date })),
  ]
  for (const isOpaque of [false, true])
    for (const form of forms) {
      const { system, user } = promptFor(
        asked.template,
        form,
        isOpaque ? opaqueIdOf(form) : undefined,
      )
      const parts = [system, user].map(squeezed)
      if (sent.isWrapped ? parts.every((part) => whole.includes(part)) : whole === parts.join(' '))
        return hashAsSent(asked, isOpaque)
    }
  return `other-${fingerprint(sent.system).slice(0, 16)}`
}

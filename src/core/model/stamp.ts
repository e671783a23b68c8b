import { oncePerObject } from '#core/lib/collections'
import { fingerprint } from '#core/lib/text/fingerprint'
import { caseFingerprint, goldFingerprint } from './benchmark'
import type { CaseContent } from './case.schema'
import type { Stamp } from './review.schema'

/**
 * Names all that a response is scored against: the gold, and its rule details, checklists and
 * ways to act. A scoring stores it as `usedGold`.
 */
export function markingFingerprint({
  gold,
  details,
}: Pick<CaseContent, 'gold' | 'details'>): string | undefined {
  const { genericFails = {}, caseFails = [], checklists = {}, waysToAct = [] } = details
  const extras = fingerprint({ genericFails, caseFails, checklists, waysToAct })
  return gold && `${goldFingerprint(gold)}+${extras}`
}

/**
 * What a signature binds to. It leaves out the case's number, edition and visibility, which are
 * the committee's labels, and the label map, which travels in no packet.
 */
export const stampOf = oncePerObject((content: CaseContent): Stamp => {
  const { gold, details } = content
  const text = caseFingerprint(content.document)
  const marking = markingFingerprint(content) ?? ''
  const prose = [gold?.proseBefore, gold?.proseAfter]
  return {
    revision: fingerprint([text, marking, prose, details.origin, details.numbers]),
    text,
    marking,
  }
})

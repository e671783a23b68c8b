import { maskOf } from '#core/features/grading/mask'
import { RESPONSE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import { COMMITTEE, LINK, SENT } from '#core/journal/links'
import { membersOf } from '#core/journal/members'
import type { JournalRecord } from '#core/journal/record'
import type { Viewer } from '#core/journal/remembered'
import { countBy } from '#core/lib/collections'
import { compareText } from '#core/lib/text/fold'
import type { Benchmark } from '#core/model/benchmark'
import { packOf } from '#core/model/edition'
import { loadAnswer } from '#core/model/long-text'
import type { Placed } from '#core/scoring/counted'
import { scoredFields } from './allowed-fields'
import { NO_DATE } from './tasks'

// A withheld response goes to a remote member of the committee as a reviewer would be sent it.
// Its revisions are numbered: the even ones bring it, and the odd ones take it back.

/** Ends the id of a record that stands in for another until that one comes. */
export const STAND_IN = '~stand-in'
export const isStandIn = (id: string): boolean => id.endsWith(STAND_IN)

const idOf = (key: string, revision: number) => `${key}~${revision}${STAND_IN}`
const keyIn = (id: string) => /^(.+)~\d+~stand-in$/.exec(id)?.[1] ?? []

/** Those that the member lacks, and the end of those whose response was lost, in a restore or with a member who left. */
export function standInsDue(
  benchmark: Benchmark,
  { ledger, member }: Viewer,
  withheld: Placed[],
  held: Set<string>,
): JournalRecord[] {
  const revisions = countBy([...held].filter(isStandIn).flatMap(keyIn), (key) => key)
  const isHeld = (key: string) => (revisions.get(key) ?? 0) % 2 === 1
  function next(key: string, body: unknown): JournalRecord {
    const count = revisions.get(key) ?? 0
    const parents = count ? [idOf(key, count - 1)] : []
    return {
      id: idOf(key, count),
      kind: RESPONSE.name,
      key,
      parents,
      author: COMMITTEE,
      at: NO_DATE,
      body,
    }
  }

  const brought = withheld
    .filter(({ response }) => !isHeld(response.key))
    .map(({ entry, response }) => {
      const answer = maskOf(benchmark)(scoredFields(packOf(benchmark, entry), loadAnswer(response)))
      return next(response.key, { caseKey: entry.key, answer, answeredCase: response.answeredCase })
    })
  // Otherwise this laptop is merely behind.
  const { pairing = '' } = ledger.get(LINK, member.id) ?? {}
  const mayHaveLost =
    ledger.history(SENT, pairing).some(({ body }) => body?.restored) ||
    membersOf(ledger).some(({ removed }) => removed)
  const lost = [...revisions.keys()].filter(
    (key) => mayHaveLost && isHeld(key) && !ledger.get(RESPONSE, key),
  )
  return [...brought, ...lost.map((key) => next(key, null))].sort((a, b) =>
    compareText(a.key, b.key),
  )
}

/** At the member's end: the takings back that they have yet to report, so that a laptop that has the response sends it again. */
export function unreportedEnds(ledger: Ledger, pairing: string): string[] {
  const reported = new Set(
    ledger.history(SENT, pairing).flatMap(({ body }) => body?.recordIds ?? []),
  )
  return ledger
    .keysOf(RESPONSE)
    .flatMap((key) => ledger.heads(RESPONSE, key))
    .flatMap(({ id, body }) => (!body && isStandIn(id) && !reported.has(id) ? id : []))
}

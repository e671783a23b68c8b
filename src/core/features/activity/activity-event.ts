import { RESPONSE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { Action } from './actions'

/** One thing done. It has no room for a model's name, a score or anything that somebody wrote. */
export interface ActivityEvent {
  action: Action
  /** Whom or what it was done to, where that is no case: a member, a release, a server. */
  name?: string
  caseKey?: string
  /** It concerns one of the case's responses, so a blind reviewer must not learn of it. */
  onResponse?: boolean
  tally?: { cases: number; responses: number; scorings: number }
}

export function onResponse(ledger: Ledger, key = ''): Omit<ActivityEvent, 'action'> {
  return { caseKey: ledger.last(RESPONSE, key)?.caseKey, onResponse: true }
}

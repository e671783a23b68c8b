import type { Static, TSchema } from 'typebox'
import { RESPONSE } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { JournalRecord, Kind } from '#core/journal/record'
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

/** A record's body. For a removal, the body of what it removed. */
export function lastBody<Schema extends TSchema>(
  ledger: Ledger,
  kind: Kind<Schema>,
  { key, body }: { key: string; body?: JournalRecord<Static<Schema>>['body'] },
): Static<Schema> | undefined {
  return body ?? ledger.history(kind, key).findLast((revision) => revision.body)?.body ?? undefined
}

export function onResponse(
  ledger: Ledger,
  key = '',
): Pick<ActivityEvent, 'caseKey' | 'onResponse'> {
  return { caseKey: lastBody(ledger, RESPONSE, { key })?.caseKey, onResponse: true }
}

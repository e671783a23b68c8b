import type { Ledger } from './ledger'
import { LINK } from './links'

/** What packets call a team: the id of the workspace that first invited, which an archive outlives. */
export function teamOf(ledger: Ledger, workspaceId: string): string {
  return ledger.all(LINK)[0]?.[1].team ?? workspaceId
}

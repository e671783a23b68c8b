import type { Static } from 'typebox'
import type { Ledger } from './ledger'
import { RELEASE } from './releases'
import { change, defineKind, randomKey, type Change } from './record'
import { latest } from '#core/model/merge'
import { Deed } from './deeds.schema'

/** Something done that the other records do not tell: it wrote only a file, or looks like an import. */
export const DEED = defineKind('deed', Deed, latest)

export function deed(action: Static<typeof Deed>['action'], name?: string): Change {
  return change(DEED, randomKey(), { action, name })
}

/** A release holds no gold, so each should be followed by a private archive. */
export function isArchiveDue(ledger: Ledger): boolean {
  const archived = ledger
    .all(DEED)
    .flatMap(([key, { action }]) => (action === 'archived' ? ledger.heads(DEED, key) : []))
  return ledger.all(RELEASE).some(([, release]) => archived.every(({ at }) => at < release.at))
}

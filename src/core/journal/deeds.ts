import type { Static } from 'typebox'
import { change, defineKind, randomKey, type Change } from './record'
import { latest } from '#core/model/merge'
import { Deed } from './deeds.schema'

/** Something done that the other records do not tell: it wrote only a file, or looks like an import. */
export const DEED = defineKind('deed', Deed, latest)

export function deed(action: Static<typeof Deed>['action'], name?: string): Change {
  return change(DEED, randomKey(), { action, name })
}

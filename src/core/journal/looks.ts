import { groupBy, oncePerObject } from '#core/lib/collections'
import { latest } from '#core/model/merge'
import type { Ledger } from './ledger'
import { Look } from './looks.schema'
import { change, defineKind, randomKey, type Change } from './record'

/** Nothing removes one, and no export holds them. */
export const LOOK = defineKind('look', Look, latest)

const byMember = oncePerObject(() => ({ count: 0, seen: new Map<string, Set<string>>() }))

export function hasLooked(ledger: Ledger, member: string, responseKey: string): boolean {
  const known = byMember(ledger)
  if (known.count !== ledger.countOf(LOOK)) {
    known.count = ledger.countOf(LOOK)
    const looks = groupBy(
      ledger.keysOf(LOOK).flatMap((key) => ledger.history(LOOK, key)),
      ({ author }) => author,
    )
    for (const [author, own] of looks)
      known.seen.set(author, new Set(own.flatMap(({ body }) => body?.responses ?? [])))
  }
  return !!known.seen.get(member)?.has(responseKey)
}

export function lookChanges(ledger: Ledger, member: string, keys: string[]): Change[] {
  const responses = keys.filter((key) => !hasLooked(ledger, member, key))
  return responses.length ? [change(LOOK, randomKey(), { responses })] : []
}

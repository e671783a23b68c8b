import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import type { CaseContent } from '#core/model/case.schema'
import { packOf } from '#core/model/edition'
import { EDITION } from './editions'
import { frozenPhrases } from './frozen.phrases'
import { CASE } from './kinds'
import type { Ledger } from './ledger'
import { freezeHolding, PINNED_KINDS } from './pins'
import { benchmarkOf } from './projection'
import type { Change } from './record'
import { RELEASE } from './releases'

/** The frozen edition that is, or holds, the thing under this key. */
export function frozenIn(ledger: Ledger, key: string): string | undefined {
  return freezeHolding(ledger, key)?.body.froze?.edition
}

/**
 * The frozen edition that a change would alter, if any. New responses, scorings and notes on its
 * cases alter nothing that was frozen: they are what snapshots are made of.
 */
export function frozenEditionOf(
  ledger: Ledger,
  { kind, key, body, parents }: Change,
): string | undefined {
  if (kind.name === RELEASE.name)
    return parents?.length === 0 ? undefined : ledger.get(RELEASE, key)?.statement.release
  if (!PINNED_KINDS.includes(kind.name)) return undefined
  const edition = frozenIn(ledger, key)
  if (edition) {
    const isEdition = kind.name === EDITION.name
    const held = isEdition
      ? { pack: packOf(benchmarkOf(ledger), { version: key }) }
      : ledger.get(kind, key)
    return sameContent(held, body) ? undefined : edition
  }
  if (kind.name !== CASE.name || !body) return undefined
  const { version } = body as CaseContent
  return ledger.get(CASE, key)?.version === version ? undefined : frozenIn(ledger, version)
}

export function refuseIfFrozen(ledger: Ledger, changes: Change[]): void {
  if (ledger.countOf(RELEASE) === 0) return
  for (const change of changes) {
    const version = frozenEditionOf(ledger, change)
    if (version) throw new Refusal(frozenPhrases.frozen, { version })
  }
}

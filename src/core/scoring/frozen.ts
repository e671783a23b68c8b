import type { Static } from 'typebox'
import type { ScoringBody } from '#core/journal/bodies.schema'
import { frozenPhrases as phrases } from '#core/journal/frozen.phrases'
import { CASE, RESPONSE, SCORING } from '#core/journal/kinds'
import type { Ledger } from '#core/journal/ledger'
import type { Change } from '#core/journal/record'
import { RELEASE } from '#core/journal/releases'
import { oncePerObject } from '#core/lib/collections'
import { sameContent } from '#core/lib/text/fingerprint'
import { Refusal } from '#core/lib/text/problem'
import type { CaseContent } from '#core/model/case.schema'
import { scoringFaults } from '#core/model/faults'
import type { ReleaseRecord } from '#core/model/release-records.schema'
import { frozenRubrics } from './frozen-rubric'

const GUARDED = [CASE.name, RESPONSE.name, SCORING.name]

const keysOf = oncePerObject(({ froze }: ReleaseRecord) => new Set(froze?.keys))

export function frozenEditions(ledger: Ledger): string[] {
  return ledger.all(RELEASE).flatMap(([, { froze }]) => froze?.edition ?? [])
}

/** The frozen edition that holds the case, response or scoring under this key. */
export function frozenIn(ledger: Ledger, key: string): string | undefined {
  return ledger.all(RELEASE).find(([, record]) => keysOf(record).has(key))?.[1].froze?.edition
}

/**
 * The frozen edition that a change would alter, if any. New responses, scorings and notes on its
 * cases alter nothing that was frozen: they are what snapshots are made of.
 */
export function frozenEditionOf(ledger: Ledger, { kind, key, body }: Change): string | undefined {
  if (kind.name === RELEASE.name) return ledger.get(RELEASE, key)?.statement.release
  if (!GUARDED.includes(kind.name)) return undefined
  const edition = frozenIn(ledger, key)
  if (edition) return sameContent(ledger.get(kind, key), body) ? undefined : edition
  if (kind.name !== CASE.name || !body) return undefined
  const { version } = body as CaseContent
  const joins = ledger.get(CASE, key)?.version !== version
  return joins && frozenEditions(ledger).includes(version) ? version : undefined
}

export function refuseIfFrozen(ledger: Ledger, changes: Change[]): void {
  if (ledger.all(RELEASE).length === 0) return
  const rubrics = frozenRubrics(ledger)
  const arriving = new Map(
    changes.map(({ key, body }) => [key, body as { caseKey?: string } | null]),
  )
  const versionOfResponse = (key: string) =>
    ledger.get(CASE, (ledger.get(RESPONSE, key) ?? arriving.get(key))?.caseKey ?? '')?.version ?? ''
  for (const change of changes) {
    const version = frozenEditionOf(ledger, change)
    if (version) throw new Refusal(phrases.frozen, { version })
    if (change.kind.name !== SCORING.name || !change.body) continue
    // One from a file or a packet may predate the new rubric, so it is taken if it fits the old one.
    const { responseKey, form } = change.body as Static<typeof ScoringBody>
    const edition = versionOfResponse(responseKey)
    const pack = rubrics[edition]
    if (pack && scoringFaults(pack, form).length > 0)
      throw new Refusal(phrases.takesNoScoring, { version: edition })
  }
}

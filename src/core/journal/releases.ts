import { compareText } from '#core/lib/text/fold'
import { byField, byPerson, keptApart, latest, removalWins, saferSet } from '#core/model/merge'
import { defineTopic } from '#core/model/notes'
import { FrozenRubric, ReleaseRecord, SigningKeyRecord } from '#core/model/release-records.schema'
import type { Ledger } from './ledger'
import { defineKind, type JournalRecord } from './record'

/** Keyed by the release's name. */
export const RELEASE = defineKind('release', ReleaseRecord, keptApart)
/** Keyed by the key's `x`. No export, bundle or packet carries it. */
export const SIGNING_KEY = defineKind(
  'release-key',
  SigningKeyRecord,
  removalWins(byField({ key: byField({ retired: saferSet }), own: latest })),
)

/** How Osmark 0.1.0 exported the rubric of a frozen edition. */
export const FROZEN_RUBRIC = defineTopic('frozen-rubric', FrozenRubric, byPerson)

export type StoredRelease = JournalRecord<ReleaseRecord> & { body: ReleaseRecord }

const listed = new WeakMap<Ledger, { count: number; releases: StoredRelease[] }>()

/** Every release, the oldest first. Two laptops may each have published one name: both are kept. */
export function releasesOf(ledger: Ledger): StoredRelease[] {
  const count = ledger.countOf(RELEASE)
  const known = listed.get(ledger)
  if (known?.count === count) return known.releases
  const releases = ledger
    .all(RELEASE)
    .flatMap(([name]) => ledger.history(RELEASE, name))
    .filter((record): record is StoredRelease => !!record.body)
    .sort((a, b) => compareText(a.body.at, b.body.at) || compareText(a.id, b.id))
    .filter(
      ({ body }, at, all) =>
        all.findIndex((other) => other.body.payloadSha256 === body.payloadSha256) === at,
    )
  listed.set(ledger, { count, releases })
  return releases
}

import { compareVersions } from '#core/model/version'
import { rubricFingerprint } from '#core/model/pack'
import { byPerson } from '#core/model/merge'
import { notesOn } from '#core/model/notes'
import type { Benchmark } from '#core/model/benchmark'
import type { Edition } from '#core/model/edition'
import type { RubricPack } from '#core/model/pack.schema'
import { EditionBody } from '#core/model/release-records.schema'
import { PACK, PACK_KEY } from './kinds'
import type { Ledger } from './ledger'
import { change, defineKind, type Change } from './record'
import { FROZEN_RUBRIC, releasesOf } from './releases'

/** Keyed by version. */
export const EDITION = defineKind('edition', EditionBody, byPerson)

/**
 * An edition with no record of its own takes the pack of the one before it. In a workspace of
 * Osmark 0.1.0 none has one, and all share the workspace's but those that were frozen with another.
 */
export function editionsOf(
  ledger: Ledger,
  { basePack, cases, notes }: Pick<Benchmark, 'basePack' | 'cases' | 'notes'>,
): Edition[] {
  const recorded = new Map(ledger.all(EDITION))
  const versions = new Set([...recorded.keys(), ...cases.map(({ version }) => version)])
  const all = releasesOf(ledger).map(({ body }) => body)
  let inherited = basePack
  return [...versions].sort(compareVersions).map((version) => {
    const releases = all.filter(({ statement }) => statement.benchmark_version === version)
    const own = recorded.get(version)?.pack
    inherited = own ?? inherited
    const frozenWith = () => {
      const sha256 = releases.find(({ froze }) => froze)?.statement.rubric.sha256
      const used = [
        ledger.shipped.pack,
        ...ledger.history(PACK, PACK_KEY).flatMap(({ body }) => body ?? []),
      ]
      return sha256 ? used.findLast((pack) => rubricFingerprint(pack) === sha256) : undefined
    }
    return {
      version,
      releases,
      pack: own ?? frozenWith() ?? notedPack({ notes }, version) ?? inherited,
    }
  })
}

export function notedPack(
  holder: Pick<Benchmark, 'notes'>,
  version: string,
): RubricPack | undefined {
  return notesOn(holder, FROZEN_RUBRIC).findLast(({ value }) => value.version === version)?.value
    .pack
}

/** Gives an edition a pack, and holds every other to the one that it has, lest it inherit this. */
export function editionChanges(
  ledger: Ledger,
  { editions }: Pick<Benchmark, 'editions'>,
  version: string,
  pack: RubricPack,
): Change[] {
  const others = editions.filter(
    (other) => other.version !== version && !ledger.get(EDITION, other.version),
  )
  return [...others, { version, pack }].map((one) =>
    change(EDITION, one.version, { pack: one.pack }),
  )
}

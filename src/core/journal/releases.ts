import { byField, byPerson, keptApart, latest, removalWins, saferSet } from '#core/model/merge'
import { defineTopic } from '#core/model/notes'
import { FrozenRubric, ReleaseRecord, SigningKeyRecord } from '#core/model/release-records.schema'
import { defineKind } from './record'

// Neither is part of a benchmark, so no export, bundle or packet carries them.

/** Keyed by the release's name. */
export const RELEASE = defineKind('release', ReleaseRecord, keptApart)
/** Keyed by the key's `x`. */
export const SIGNING_KEY = defineKind(
  'release-key',
  SigningKeyRecord,
  removalWins(byField({ key: byField({ retired: saferSet }), own: latest })),
)

/** A note on the whole benchmark, so that an export carries what its releases' records say. */
export const FROZEN_RUBRIC = defineTopic('frozen-rubric', FrozenRubric, byPerson)

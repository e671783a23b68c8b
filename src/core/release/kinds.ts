import { defineTopic } from '#core/benchmark/notes'
import { defineKind } from '#core/workspace/record'
import { FrozenRubric, ReleaseRecord, SigningKeyRecord } from './records.schema'

// Neither is part of a benchmark, so no export, bundle or packet carries them.

/** Keyed by the release's name. */
export const RELEASE = defineKind('release', ReleaseRecord)
/** Keyed by the key's `x`. */
export const SIGNING_KEY = defineKind('release-key', SigningKeyRecord)

/** A note on the whole benchmark, so that an export carries what its releases' records say. */
export const FROZEN_RUBRIC = defineTopic('frozen-rubric', FrozenRubric)

import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'

const SHARED = resolve(import.meta.dirname, '../../../shared')

/** Tests that read the shared data are skipped without it, except in CI, where they must run. */
export const hasShared = existsSync(SHARED)
if (!hasShared && process.env.CI) throw new Error(`CI needs the shared test data at ${SHARED}`)

export const shared = (...parts) => join(SHARED, ...parts)
export const PUBLIC = shared('ro-benchmark-v1/public')
export const MODEL_LABELLED = shared('ro-benchmark-v1/model-labelled')
export const PROMPT = shared('ro-benchmark-v1/prompt')

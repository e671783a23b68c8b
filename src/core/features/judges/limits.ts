import type { Limits } from '#core/model/run.schema'

export const DEFAULT_LIMITS: Limits = { concurrency: 4, attempts: 3, timeout_seconds: 600 }

/** With fewer responses, a stress test's intervals rule almost nothing out. */
export const DEFAULT_STRESS_SAMPLE = 30

/** Of each case, by one subject. */
export const MOST_RUNS = 20

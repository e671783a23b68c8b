let latest = 0

/**
 * The time to store with a piece of work. Revisions, notes and roles are ordered by it, so it never
 * repeats or goes back: while the laptop's clock is behind, it moves on a millisecond at a time.
 */
export function timestamp(): string {
  latest = Math.max(Date.now(), latest + 1)
  return new Date(latest).toISOString()
}

/** Starts from a workspace's last timestamp, whatever the one before it had reached. */
export function resumeAfter(last: string): void {
  latest = Date.parse(last) || 0
}

/** Makes every later timestamp follow one that another laptop wrote. */
export function keepAfter(other: string): void {
  latest = Math.max(latest, Date.parse(other) || 0)
}
